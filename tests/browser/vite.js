// For tests in other folders, which cannot see this one's node_modules.
export { build, createServer, preview } from "vite";
