// Where the page comes from: `bokgi play`, or with $BOKGI_SITE that folder on a plain web server.
// $BOKGI names the program, which also checks what the page makes.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const RECORDS = join(ROOT, "samples/records");
export const SITE = process.env.BOKGI_SITE;
export const CORPUS = process.env.BOKGI_CORPUS;
export const LOG = "bokgi-games.bokgi";

/** Options for a test. */
export const NEEDS_SERVER = { skip: SITE ? "the static page has no server" : false };
export const NEEDS_CORPUS = { skip: CORPUS ? false : "BOKGI_CORPUS names no folder of real files" };

/** The last release's program, packed. It is read in place, beside the corpus. */
export const RELEASE = process.env.BOKGI_RELEASE;
export const NEEDS_RELEASE = {
  skip: RELEASE ? false : "BOKGI_RELEASE names no bokgi.zst of the last release",
};

const BOKGI = resolve(process.env.BOKGI ?? join(ROOT, "build/bokgi"));
const env = { ...process.env, LC_ALL: "C.UTF-8" };
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** A folder for as long as the test lasts, and the command line in it. */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "bokgi-"));
  test.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  const run = (words, input) =>
    execFileSync(BOKGI, words, {
      cwd: folder,
      env,
      input,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 1 << 28,
    });
  const bokgi = (...words) => run(words);
  return {
    folder,
    bokgi,
    json: (...words) => JSON.parse(bokgi(...words, "--json")),
    replay: (...words) =>
      bokgi("replay", "--json", ...words)
        .trim()
        .split("\n")
        .map((step) => JSON.parse(step)),
    read: (name) => readFileSync(resolve(folder, name)),
    write: (name, content) => (writeFileSync(join(folder, name), content), join(folder, name)),
    has: (name) => existsSync(join(folder, name)),
    /** Leaves a game between two people unfinished in the log. */
    record: (header, moves) => run(["record", "-o", LOG], `${header}\ncomputer: none\n${moves}\n`),
  };
}

/** A port of null is the usual one. */
export async function runServer(test, place, options = [], port = 0, program = BOKGI) {
  const child = spawn(
    program,
    ["play", ...(port === null ? [] : ["--port", port]), "--quiet", ...options],
    {
      cwd: place.folder,
      env,
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  const exited = once(child, "exit");
  const stop = (signal = "SIGKILL") => (child.kill(signal), exited);
  test.after(() => stop());
  const [line] = await Promise.race([once(child.stdout, "data"), exited]);
  return { ...place, url: String(line).trim(), stop };
}

/** Under a path of its own, with no header but the type, and no compression. */
export async function hostSite(test, place, site = SITE, port = 0) {
  const host = { ...place, site, sent: [] };
  const server = createServer(({ url }, response) => {
    const path = join(host.site, url.replace("/school/club/", "") || "index.html");
    if (host.fails?.(path)) return response.destroy();
    if (!existsSync(path)) return response.writeHead(404).end();
    const content = readFileSync(path);
    host.sent.push({ path, bytes: content.length });
    response
      .writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" })
      .end(content);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}/school/club/`;
  host.stop = () => (server.closeAllConnections(), server.close());
  test.after(host.stop);
  return host;
}

export const serve = (test, place = scratch(test)) => (SITE ? hostSite : runServer)(test, place);
