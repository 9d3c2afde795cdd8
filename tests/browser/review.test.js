import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, ROOT, pointOn, screenshot, serve, visit } from "./harness.js";

const RECORDS = join(ROOT, "samples/records");
const at = (page, count) => page.waitForSelector(`#count:text-is("${count}")`);

async function paste(test_, text, device) {
  const server = await serve(test_);
  const page = await visit(test_, server.url, device);
  await page.click('nav a[href="#review"]');
  await page.fill("#pasted", text);
  await page.click("#paste button");
  return { server, page };
}

async function download(page, format, path) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.selectOption("#review-exports select", format),
  ]);
  await file.saveAs(path);
  return path;
}

test("what is copied or exported is the line on the screen", async (t) => {
  const { server, page } = await paste(t, "game: othello\nresult: white\nf5 d6 (f6 e6) c3 d3", {
    ...DESKTOP,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const exported = async () =>
    server
      .steps(await download(page, "sgf", join(server.folder, "line.sgf")))
      .slice(1)
      .map((step) => step.move)
      .join(" ");
  await at(page, "0 / 4");
  await page.keyboard.press("End");
  await at(page, "4 / 4");
  await page.locator("#slider").fill("2");
  await page.click('button:text("Variation: 2. f6")');
  await at(page, "2 / 3");
  assert.equal(await exported(), "f5 f6 e6");
  await page.mouse.click(...(await pointOn(page, "c4")));
  await page.waitForSelector('#commentary:has-text("c4")');
  await page.reload();
  await at(page, "3 / 3");
  assert.equal(await exported(), "f5 f6 c4");
  await page.click('#review button:text("Copy")');
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    "game: othello\nf5 f6 c4\n",
  );
  assert.equal(
    readFileSync(await download(page, "png", join(server.folder, "line.png"))).toString(
      "latin1",
      1,
      4,
    ),
    "PNG",
  );
});

test("the analysis shows a missed win, and plays it", async (t) => {
  const { page } = await paste(t, "game: omok\nsize: 15\nh8 a1 i8 a3 j8 a5 k8 a7 o15 a9");
  await at(page, "0 / 10");
  await page.locator("#slider").fill("9");
  await page.click('button:text("Show the better line")');
  await page.waitForSelector('#commentary:has-text("five!")');
  await page.click('button:text("Back to the record")');
  await at(page, "8 / 10");
});

test("playing the record's own move stays in the record, and the keys still step", async (t) => {
  const { page } = await paste(t, "f5d6c3d3");
  await at(page, "0 / 4");
  await page.mouse.click(...(await pointOn(page, "f5")));
  await at(page, "1 / 4");
  for (const key of ["Shift", "ArrowRight"]) await page.keyboard.press(key);
  await at(page, "2 / 4");
});

test("names and comments stay text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const { page } = await paste(
    t,
    `game: omok\nblack: ${markup}\nevent: ${markup}\nh8 {${markup}} [label h8 <b>]`,
  );
  await at(page, "0 / 1");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.textContent("#review .black .name"), markup);
  assert.equal(await page.textContent("#comment"), markup);
  assert.equal(await page.locator("main img, .stage b").count(), 0);
});

test("what is no record is refused in words", async (t) => {
  const { page } = await paste(t, "Dear diary");
  assert.match(await page.textContent("#game-list-problems p"), /error/);
});

for (const [size, device] of [
  ["desktop", DESKTOP],
  ["phone", { ...PHONE, locale: "ko-KR" }],
]) {
  test(`picking among the given and the opened records, on a ${size}`, async (t) => {
    const page = await visit(t, (await serve(t, [RECORDS])).url, device);
    await page.waitForSelector("#games button");
    assert.equal(
      await page.textContent("nav [aria-current]"),
      size === "phone" ? "복기" : "Review",
    );
    await screenshot(page, `game-list-${size}`);
    await page.fill("#search", "nobody of this name");
    await page.waitForSelector("#games li.hint");
    for (const [game, step] of [
      ["othello", "44"],
      ["omok", "12"],
      ["alkkagi", "3"],
    ]) {
      await page.setInputFiles("#file", join(RECORDS, `${game}.txt`));
      await page.waitForSelector(`#review .board.${game}`);
      await page.locator("#slider").fill(step);
      await page.waitForSelector("#graph svg");
      await screenshot(page, `review-${game}-${size}`);
    }
  });
}
