// The package as npm installs it, outside the checkout.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { SITE, scratch } from "../browser/hosts.js";

export const user = scratch({ after });
export const run = (program, ...words) =>
  execFileSync(program, words, { cwd: user.folder, encoding: "utf8", stdio: "pipe" });
user.write("package.json", '{ "type": "module" }');
user.write("entry.js", 'export * from "bokgi";');
run(
  "npm",
  "install",
  "--offline",
  "--no-audit",
  `./${run("npm", "pack", join(SITE, "../package")).trim()}`,
);
export const bokgi = await import(pathToFileURL(join(user.folder, "entry.js")));
