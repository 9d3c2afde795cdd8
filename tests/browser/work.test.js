// My work: several documents, the bin, the file that holds them all, and browsers that keep little.
import assert from "node:assert/strict";
import { createServer } from "node:net";
import { test } from "node:test";
import {
  DESKTOP,
  KOREAN_PHONE,
  anotherTab,
  beginEvent,
  click,
  download,
  drop,
  goTo,
  guideText,
  lists,
  loaded,
  newProfile,
  open,
  photo,
  pressed,
  preview,
  saved,
  screenshot,
  tap,
  textOfPdf,
  visit,
} from "./harness.js";
import { NEEDS_SERVER, runServer, scratch, serve } from "./hosts.js";

const FOUR = "Sample A\nSample B\nSample C\nSample D";
const act = (page, name, action) =>
  page.click(`.documents li:has(b:text-is("${name}")) [data-action=${action}]`);
const openDocument = (page, name) => page.click(`#documents b:text-is("${name}")`);

async function writeGuide(page, title, colour) {
  await goTo(page, "home");
  await page.click('#new-work [href^="#guide"]');
  await page.click("#guide-text");
  await page.click("[data-tool=title]");
  await page.keyboard.type(`${title}\n`);
  await drop(page, { "IMG 0001 (1).JPG": await photo(page, colour) });
  await preview(page).locator("img").waitFor();
}

for (const [size, device] of [
  ["desktop", DESKTOP],
  ["phone", KOREAN_PHONE],
]) {
  test(`two events and two guides go from an empty start to print, on a ${size}`, async (t) => {
    const bench = await open(t, "", device);
    const { page } = bench;
    for (const grade of ["5학년", "6학년"]) {
      await goTo(page, "home");
      await page.click('#new-work [href^="#tournament"]');
      await beginEvent(page, `${grade} 대회`, FOUR.replaceAll("Sample", grade));
      await tap(page, 1, "black");
      await writeGuide(page, `${grade} 학습지`, "teal");
    }
    await goTo(page, "home");
    await lists(page, ["5학년 대회", "6학년 대회", "5학년 학습지", "6학년 학습지"]);
    await screenshot(page, `my-work-${size}`);
    for (const grade of ["5학년", "6학년"]) {
      await openDocument(page, `${grade} 대회`);
      await pressed(page, 1, "black");
      await tap(page, 2, "white");
      await screenshot(page, `round-over-${size}`);
      assert.match(
        textOfPdf(bench, (await download(bench, "#event-print", "certificates")).name),
        new RegExp(`${grade} A[^]*${grade} 대회`),
      );
      await goTo(page, "home");
      await openDocument(page, `${grade} 학습지`);
      await preview(page).locator("img").waitFor();
      await screenshot(page, `guide-photo-${size}`);
      const handout = textOfPdf(bench, (await download(bench, "#guide-download", "handout")).name);
      assert.match(handout, new RegExp(`^${grade} 학습지[^\\f]*\\f$`));
      await goTo(page, "home");
    }
  });
}

test("a document is renamed, copied, put in the bin, put back and deleted", async (t) => {
  const { page } = await open(t, "#tournament");
  await beginEvent(page, "Cup", FOUR);
  await tap(page, 1, "black");
  await goTo(page, "home");
  await act(page, "Cup", "duplicate");
  await act(page, "Cup (copy)", "rename");
  await page.fill("dialog input", "Plate");
  await page.keyboard.press("Enter");
  await lists(page, ["Cup", "Plate"]);
  await openDocument(page, "Plate");
  await page.waitForSelector('#event-name:text-is("Plate")');
  await tap(page, 1, "white");
  await goTo(page, "home");
  for (const name of ["Cup", "Plate"]) await act(page, name, "toBin");
  await lists(page, ["Cup", "Plate"], "#binned");
  await page.click("#bin-count");
  await act(page, "Cup", "restore");
  await act(page, "Plate", "destroy");
  await page.click("dialog .primary");
  await lists(page, [], "#binned");
  await openDocument(page, "Cup");
  await pressed(page, 1, "black");
});

test("Undo reaches back over sixty steps, and Redo returns, after a reload too", async (t) => {
  const { page } = await open(t, "#tournament");
  await beginEvent(page, "Cup", FOUR);
  await page.$eval(".boards", (boards) => {
    for (let step = 0; step < 59; ++step) boards.querySelector(".draw").click();
    boards.querySelector(".white").click();
  });
  await pressed(page, 1, "white");
  await page.reload();
  await pressed(page, 1, "white");
  const press = (id, times) =>
    page
      .locator(`${id}:enabled`)
      .evaluate((button, count) => [...Array(count)].forEach(() => button.click()), times);
  await press("#doc-undo", 60);
  await page.waitForSelector("#doc-undo:disabled");
  assert.equal(await page.locator("[aria-pressed=true]").count(), 0);
  await press("#doc-redo", 60);
  await pressed(page, 1, "white");
});

test("one file takes everything to another device, and back without replacing anything", async (t) => {
  const place = scratch(t);
  place.record("game: othello\nblack: Sample Z", "f5");
  const { page, folder, read } = await open(t, "#tournament", DESKTOP, place);
  await beginEvent(page, "Cup", FOUR);
  await writeGuide(page, "Lesson");
  await goTo(page, "records");
  await drop(page, { "a.txt": "game: omok\nblack: Sample Y\nh8" });
  await page.click("#games tbody tr");
  await click(page, "a1");
  await page.waitForSelector("#doc-undo:enabled");
  const save = async (from) => (
    await goTo(from, "home"),
    { "work.bin": read(await saved(from, folder, "#save-work")) }
  );
  const all = ["Cup", "Lesson", "Sample Y – White"];

  const { page: other } = await open(t);
  const file = await save(page);
  await drop(other, { "cut.bin": file["work.bin"].subarray(0, -1) });
  await other.waitForSelector('#toast:has-text("cut off")');
  await drop(other, file);
  await lists(other, all);
  await drop(other, file);
  await other.waitForSelector('#toast:has-text("here already")');
  await goTo(other, "records");
  await other.waitForSelector('#holds:text-is("2 games")');
  await goTo(other, "home");
  await openDocument(other, "Lesson");
  await preview(other).locator('img[src^="data:image/jpeg"]').waitFor();

  // The guide goes on here alone, and the tournament on both devices.
  await other.fill("#guide-text", "# Lesson\n\nMore");
  for (const [tab, outcome] of [
    [page, "black"],
    [other, "white"],
  ]) {
    await goTo(tab, "home");
    await openDocument(tab, "Cup");
    await tap(tab, 1, outcome);
  }
  await drop(page, await save(other));
  await page.waitForSelector('#toast:has-text("takes back: Lesson")');
  await lists(page, [...all, "Cup (from a file)"]);
  await openDocument(page, "Lesson");
  await guideText(page, /More/);
});

test("a file of work leaves the steps that Redo brings back", async (t) => {
  const { page, folder, read } = await open(t, "#tournament");
  await beginEvent(page, "Cup", FOUR);
  await tap(page, 1, "black");
  const file = read(await saved(page, folder, "#doc-saved"));
  await tap(page, 2, "black");
  await page.click("#doc-undo", { clickCount: 2 });
  await page.waitForSelector("#doc-undo:disabled");
  await drop(page, { "work.bin": file });
  await page.waitForSelector('#toast:has-text("here already")');
  await openDocument(page, "Cup");
  await page.click("#doc-redo:enabled:visible", { clickCount: 2 });
  await pressed(page, 2, "black");
});

test("a photo that the browser has no room for stops no other document", async (t) => {
  const { page } = await open(t);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key.startsWith("file.")) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await writeGuide(page, "Lesson");
  await page.waitForSelector("#storage-warning:visible");
  await goTo(page, "tournament");
  await beginEvent(page, "Cup", FOUR);
  await tap(page, 1, "black");
  await pressed(await anotherTab(page), 1, "black");
});

test("notes that come with records are no guide", async (t) => {
  const { page } = await open(t);
  await drop(page, { "a.txt": "f5 d6", "notes.md": "# Tuesday's games" });
  await page.waitForSelector('#holds:text-is("1 game")');
});

test("a damaged file of work is refused in words, whichever byte is wrong", async (t) => {
  const { page, folder, read } = await open(t, "#guide");
  await page.fill("#guide-text", "# Lesson");
  await goTo(page, "home");
  await lists(page, ["Lesson"]);
  const whole = read(await saved(page, folder, "#save-work")).toString();
  // Each value in turn becomes one of another type. A fault of the page fails the test.
  const values = [...whole.matchAll(/(?<=":)("[^"]*"|\d+|\[\]|\{\}|null|false)/g)].slice(1);
  for (const [number, { 0: value, index }] of values.entries()) {
    const wrong = ["null", "-1", '"x"', "[[]]", "{}", "1e99"][number % 6];
    await page.$eval("#toast", (toast) => (toast.hidden = true));
    await drop(page, {
      "work.bin": whole.slice(0, index) + wrong + whole.slice(index + value.length),
    });
    await page.waitForSelector("#toast:visible");
  }
  assert.ok(values.length > 10);
  await page.click("#documents a >> nth=0");
  await guideText(page, /# Lesson/);
});

test("where storage is not promised, it says when the work was saved, and asks after each round", async (t) => {
  const bench = await open(t, "#tournament");
  const { page } = bench;
  await page.evaluate(
    () => (navigator.storage.persist = async () => ((window.wasAsked = true), false)),
  );
  await beginEvent(page, "Cup", FOUR);
  await page.waitForSelector('#doc-saved:text("Never saved")');
  assert.ok(await page.evaluate(() => window.wasAsked));
  await tap(page, 1, "black");
  assert.ok(await page.isHidden("#save-offer"));
  await tap(page, 2, "black");
  assert.equal(bench.json("pair", await saved(page, bench.folder, "#save-round")).round, 2);
  await page.waitForSelector('#doc-saved:text("Saved to a file")');
  await page.waitForSelector("#save-offer", { state: "hidden" });

  await page.addInitScript(() => (navigator.storage.persisted = async () => true));
  await page.reload();
  await tap(page, 2, "white");
  assert.ok(await page.isHidden("#doc-saved"));
});

test("with site data blocked it runs, and says that it keeps nothing", async (t) => {
  const host = await serve(t);
  const page = await (await newProfile(t, host.url)).newPage();
  await page.addInitScript(() => {
    const refuse = function () {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
      Object.defineProperty(window, name, { get: refuse });
    Object.defineProperty(navigator, "serviceWorker", { get: refuse });
    window.BroadcastChannel = refuse;
    navigator.locks.request =
      navigator.storage.persist =
      navigator.storage.persisted =
        async () => refuse();
  });
  await page.goto(`${host.url}#tournament`);
  await loaded(page);
  await page.waitForSelector('#storage-warning:has-text("keeps nothing")');
  await beginEvent(page, "Cup", FOUR);
  await tap(page, 1, "black");
  await page.click("#to-projector");
  await page.click('#projector button:text("Close")');
  await writeGuide(page, "Lesson");
  const file = host.read(await saved(page, host.folder, "#rescue"));
  const { page: other } = await open(t);
  await drop(other, { "work.bin": file });
  await lists(other, ["Cup", "Lesson"]);
});

test("where the usual port is taken, the page says where the work is", NEEDS_SERVER, async (t) => {
  const squatter = createServer();
  // If another program has it already, that does as well.
  await new Promise((resolve) => squatter.on("error", resolve).listen(8419, "127.0.0.1", resolve));
  t.after(() => squatter.close());
  const page = await visit(t, await runServer(t, scratch(t), [], null), "");
  await page.waitForSelector('#port-warning:has-text("none of your earlier work")');
});

test("copying begins inside the click, says so where it cannot, and a download can be shared", async (t) => {
  const bench = await open(t, "#figure");
  const { page } = bench;
  await page.evaluate(() => {
    navigator.clipboard.write = async () => (window.copiedIn = window.event?.type);
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => (window.shared = files[0].type);
  });
  await page.click("#figure-copy");
  assert.equal(await page.evaluate(() => window.copiedIn), "click");
  await page.evaluate(() => (window.ClipboardItem = undefined));
  await page.click("#figure-copy");
  await page.waitForSelector('#toast:has-text("cannot copy")');
  await download(bench, "#figure-download", "png");
  await page.click('#toast button:text("Share")');
  assert.equal(await page.evaluate(() => window.shared), "image/png");
});
