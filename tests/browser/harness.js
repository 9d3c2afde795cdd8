// The real program behind a real browser. $BOKGI names the program, $CHROMIUM the browser, and
// $BOKGI_SCREENSHOTS a folder for pictures of the page.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BOKGI = resolve(process.env.BOKGI ?? join(ROOT, "build/bokgi"));
const CHROMIUM =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** `bokgi play` in a folder of its own, for as long as the test lasts. */
export async function serve(test, options = [], folder = mkdtempSync(join(tmpdir(), "bokgi-"))) {
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  const child = spawn(BOKGI, ["play", "--port", "0", "--quiet", ...options], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = (signal) => (child.kill(signal), exited);
  test.after(() => stop("SIGKILL").then(() => rmSync(folder, { recursive: true, force: true })));
  const [line] = await Promise.race([once(child.stdout, "data"), exited]);
  const bokgi = (...words) => execFileSync(BOKGI, words, { cwd: folder, env, encoding: "utf8" });
  const steps = (file = "bokgi-games.bokgi") =>
    bokgi("replay", "--json", file)
      .trim()
      .split("\n")
      .map((step) => JSON.parse(step));
  return { url: String(line).trim(), folder, stop, bokgi, steps };
}

/** The page, which must raise no error and ask no other server for anything. */
export async function visit(test, url, device = DESKTOP) {
  const browser = await chromium.launch({
    executablePath: CHROMIUM,
    args: ["--disable-gpu", "--disable-quic"],
  });
  const page = await browser.newPage({ locale: "en-US", ...device });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "console",
    (message) => message.text().includes("Content Security") && faults.push(message.text()),
  );
  page.on(
    "request",
    (request) => request.url().includes(url.slice(0, -1)) || faults.push(request.url()),
  );
  test.after(async () => {
    await browser.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

export async function screenshot(page, name) {
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    `${name} is too wide`,
  );
  if (process.env.BOKGI_SCREENSHOTS)
    await page.screenshot({ path: join(process.env.BOKGI_SCREENSHOTS, `${name}.png`) });
}

/** Fills in the form for a new game. Two people play unless `level` is given. */
export async function begin(page, choices) {
  for (const [name, value] of Object.entries({ level: "", ...choices }))
    await page.click(`label:has([name="${name}"][value="${value}"])`);
  await screenshot(page, `setup-${choices.game}-${page.viewportSize().width}`);
  await page.click("#start");
  await page.waitForSelector("#sitting:visible");
}

export const reach = (page, step) => page.waitForSelector(`#play[data-step="${step}"]`);

export const table = async (server) => (await (await fetch(`${server.url}api/table`)).json()).game;

export async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Where a point is on the screen, going by the coordinates that are printed on the board. */
export async function pointOn(page, name) {
  const label = (text) => centreOf(page, `main:visible .coordinate:text-is("${text}")`);
  return [(await label(name[0].toUpperCase()))[0], (await label(name.slice(1)))[1]];
}

export function assertFinishedAndValid(server) {
  const { games, finished, problems } = JSON.parse(
    server.bokgi("validate", "--json", "bokgi-games.bokgi"),
  );
  assert.deepEqual({ games, finished, problems }, { games: 1, finished: 1, problems: [] });
}
