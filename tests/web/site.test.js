// What only the static page does. The tests in ../browser run against it too.
import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  DESKTOP,
  anotherTab,
  begin,
  beginEvent,
  click,
  download,
  drop,
  goTo,
  lists,
  loaded,
  newProfile,
  open,
  pressed,
  preview,
  reach,
  saved,
  tap,
  visit,
} from "../browser/harness.js";
import { RECORDS, SITE, hostSite, scratch, serve } from "../browser/hosts.js";
import { convertRecords, runTournament, writeGuide } from "../browser/jobs.js";

const OFFLINE_ALLOWED = { ...DESKTOP, serviceWorkers: "allow" };
const drawn = (page) =>
  page.waitForFunction(() => document.getElementById("drawn").naturalWidth > 0);
const keptForOffline = (page) =>
  page.waitForSelector('#offline [data-word="readyOffline"]', { state: "attached" });
const versionOf = (page) => page.getAttribute("meta[name=version]", "content");

async function playFirstMove(page) {
  await begin(page, { game: "othello" });
  await reach(page, 0);
  await click(page, "f5");
  await reach(page, 1);
}

test("the single file plays, and does the three jobs, with no server", async (t) => {
  const url = pathToFileURL(join(SITE, "../bokgi.html")).href;
  const page = await (await newProfile(t, url)).newPage();
  await page.goto(`${url}#play`);
  await playFirstMove(page);
  await page.reload();
  await reach(page, 1);
  for (const job of [convertRecords, writeGuide, runTournament])
    await job({ ...scratch(t), page }, "file");
});

test("the first board takes under 4 MB, and a font comes when a picture needs it", async (t) => {
  const { page, sent } = await open(t, "#play");
  await playFirstMove(page);
  const fonts = () =>
    sent.filter(({ path }) => basename(path).includes(".ttf")).map(({ bytes }) => bytes);
  assert.ok(sent.reduce((sum, { bytes }) => sum + bytes, 0) < 4_000_000);
  assert.deepEqual(fonts(), []);
  await goTo(page, "figure");
  await drawn(page);
  assert.equal(fonts().length, 1);
  assert.ok(fonts()[0] < 100_000);
  await page.fill("#caption", "Gödel 🙂 กา");
  await page.waitForSelector('#drawn-note:has-text("U+0E01")');
  assert.doesNotMatch(await page.textContent("#drawn-note"), /ö/);
  // A font has these, but they would come out backwards.
  await page.fill("#caption", "שלום سلام");
  await page.waitForSelector('#drawn-note:has-text("U+05E9"):has-text("U+0633")');
});

test("after one visit it works offline, even for what was not used", async (t) => {
  const { page, stop } = await open(t, "", OFFLINE_ALLOWED);
  await keptForOffline(page);
  stop();
  await page.context().setOffline(true);
  await page.reload();
  await goTo(page, "figure");
  await drawn(page);
});

/** Gives the site another version, in which the module has another address. Returns that. */
function publishNewVersion(place, oldVersion) {
  const assets = join(place.folder, "site/assets");
  const module = readdirSync(assets).find((name) => name.includes(".wasm"));
  cpSync(join(assets, module), join(assets, `new-${module}`));
  for (const name of ["site/index.html", "site/offline.js"]) {
    const text = place.read(name).toString();
    place.write(name, text.replaceAll(oldVersion, "new").replaceAll(module, `new-${module}`));
  }
  return `new-${module}`;
}

test("the old version and its work stay until a new version is whole", async (t) => {
  const place = scratch(t);
  const site = join(place.folder, "site");
  cpSync(SITE, site, { recursive: true });
  const host = await hostSite(t, place, site);
  const page = await visit(t, host, "#play", OFFLINE_ALLOWED);
  await playFirstMove(page);
  await goTo(page, "tournament");
  await beginEvent(page, "Cup", "Sample A\nSample B");
  await tap(page, 1, "white");
  await keptForOffline(page);

  const old = await versionOf(page);
  const module = publishNewVersion(place, old);
  await new Promise((brokeOff) => {
    host.fails = (path) => path.endsWith(module) && (brokeOff(), true);
    page.reload();
  });
  await pressed(page, 1, "white");
  await page.reload();
  await pressed(page, 1, "white");
  assert.equal(await versionOf(page), old);

  host.fails = undefined;
  // A try that is under way may still break off.
  await page.evaluate(() => setInterval(() => dispatchEvent(new Event("online")), 1000));
  await page.click("#reload");
  await page.waitForSelector('meta[name=version][content="new"]', { state: "attached" });
  await pressed(page, 1, "white");
  await goTo(page, "play");
  await reach(page, 1);
});

test("My work shows without the module, and all recovers once that comes", async (t) => {
  const host = await hostSite(t, scratch(t));
  const page = await visit(t, host, "#tournament");
  await beginEvent(page, "Cup", "Sample A\nSample B");
  await goTo(page, "home");
  host.fails = (path) => path.includes(".wasm");
  await page.reload();
  await lists(page, ["Cup"]);
  await page.waitForSelector("#loading.failed");
  await page.click("#documents a");
  host.fails = undefined;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await tap(page, 1, "black");

  host.fails = (path) => path.includes(".ttf");
  await goTo(page, "figure");
  await page.waitForSelector("#drawn-note:not(:empty)");
  host.fails = undefined;
  await click(page, "h8");
  await drawn(page);
  await goTo(page, "play");
  await playFirstMove(page);
});

test("two tabs that move at once play one move between them", async (t) => {
  const bench = await open(t, "#play");
  const { page } = bench;
  await playFirstMove(page);
  const other = await anotherTab(page, `${bench.url}#play`);
  await reach(other, 1);
  // Neither may learn of the other's move before it makes its own.
  const release = await page.evaluateHandle(
    () =>
      new Promise((held) =>
        navigator.locks.request("bokgi.table", () => new Promise((end) => held({ end }))),
      ),
  );
  await click(page, "d6");
  await click(other, "f6");
  await release.evaluate(({ end }) => end());
  await Promise.all([reach(page, 2), reach(other, 2)]);
  assert.match(await other.textContent("#toast"), /moved on/);
  await click(other, "c3");
  await reach(other, 3);
  assert.deepEqual(
    (await bench.steps()).map(({ move }) => move),
    [null, "f5", "d6", "c3"],
  );
});

test("long work shows its progress, lets a move pass, and can be cancelled", async (t) => {
  const bench = await open(t, "#play");
  const { page } = bench;
  await playFirstMove(page);
  await goTo(page, "home");
  await page.click('#new-work [href^="#guide"]');
  await page.waitForSelector("#guide-text:visible");
  const block = (step) => `\`\`\`bokgi --step ${step} --values --best-line othello.txt\n\`\`\`\n`;
  await drop(page, { "othello.txt": bench.read(join(RECORDS, "othello.txt")) });
  await page.waitForSelector("#attachments button");
  await page.fill(
    "#guide-text",
    [...Array(400).keys()].map((it) => block(20 + (it % 30))).join("\n"),
  );
  await page.waitForSelector("#busy progress[value]");
  const other = await anotherTab(page, `${bench.url}#play`);
  await click(other, "d6");
  await reach(other, 2);
  await page.click("#busy button");
  await page.waitForSelector('#toast:text("Cancelled.")');
  await page.fill("#guide-text", "# Begun anew");
  await preview(page).getByText("Begun anew").waitFor();
});

test("without any storage a game is played all the same, and offered as a file", async (t) => {
  const host = await hostSite(t, scratch(t));
  const page = await (await newProfile(t, host.url)).newPage();
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await page.goto(`${host.url}#play`);
  await playFirstMove(page);
  await page.waitForSelector("#storage-warning:visible");
  const file = host.read(await saved(page, host.folder, "#rescue"));
  const { page: other } = await open(t);
  await drop(other, { "work.bin": file });
  await other.waitForSelector('#toast:has-text("1 file was added to Records")');
  await goTo(other, "records");
  await other.waitForSelector('#holds:text-is("1 game")');
});

test("what is too big for the memory is said, and the page goes on", async (t) => {
  const host = await hostSite(t, scratch(t));
  const page = await (await newProfile(t, host.url)).newPage();
  // Each worker's memory stays as small as it begins.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(script) {
        const small = `WebAssembly.Memory.prototype.grow = () => { throw new RangeError() }; importScripts("${script}")`;
        super(URL.createObjectURL(new Blob([small])));
      }
    };
  });
  await page.route(host.url, async (route) => {
    const body = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/html",
      body: body.replace("script-src ", "script-src blob: "),
    });
  });
  await page.goto(`${host.url}#records`);
  await loaded(page);
  await page.setInputFiles("#files", host.write("big.txt", "f5d6c3d3c4\n".repeat(2_000_000)));
  await page.waitForSelector('#storage-warning:has-text("memory")');
  await drop(page, { "big.txt": "f5d6" });
  await page.waitForSelector('#holds:text-is("1 game")');
});

test("a handout shows an attached picture", async (t) => {
  const bench = await open(t, "#guide");
  bench.bokgi("render", join(RECORDS, "omok.txt"), "--width", "333", "-o", "photo.png");
  await bench.page.setInputFiles("#guide-photo", join(bench.folder, "photo.png"));
  await preview(bench.page).locator("img").waitFor();
  const { name, note } = await download(bench, "#guide-download", "handout");
  assert.equal(note.trim(), name);
  assert.match(bench.read(name).toString("latin1"), /\/Subtype \/Image\s+\/Width 333/);
});

test("a file that is dropped while the page loads is opened once it can be", async (t) => {
  const { url } = await serve(t);
  const page = await (await newProfile(t, url)).newPage();
  const asked = new Promise((resolve) => page.context().route("**/*workbench.wasm*", resolve));
  await page.goto(url, { waitUntil: "commit" });
  const module = await asked;
  await drop(page, { "early.txt": "game: othello\nblack: Early\nf5 d6" }, "body");
  await module.continue();
  await page.waitForSelector('main:visible:has-text("Early")');
});
