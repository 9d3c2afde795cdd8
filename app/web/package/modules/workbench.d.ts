export { default } from "./referee.js";
