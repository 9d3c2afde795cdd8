import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import {
  DESKTOP,
  KOREAN_PHONE,
  choose,
  click,
  clipboard,
  download,
  drop,
  open,
  review,
  screenshot,
} from "./harness.js";
import { CORPUS, NEEDS_CORPUS, RECORDS } from "./hosts.js";

const at = (page, count) => page.waitForSelector(`#count:text-is("${count}")`);
const hints = (page, kind) =>
  page.$$eval(`#review .clue.${kind}`, (all) =>
    Object.fromEntries(all.map((it) => [it.dataset.hint, it.textContent])),
  );
const movesIn = (bench, ...words) =>
  bench
    .replay(...words)
    .slice(1)
    .map(({ move }) => move)
    .join(" ");

test("a variation's move enters it, and any other adds a branch and keeps the game", async (t) => {
  const bench = await review(
    t,
    "game: othello\nblack: Sample A\nwhite: Sample B\nf5 d6 (f6 e6) c3 d3",
  );
  const { page } = bench;
  await click(page, "f5");
  await at(page, "1 / 4");
  assert.deepEqual(Object.keys(await hints(page, "branch")).sort(), ["d6", "f6"]);
  await click(page, "f6");
  await at(page, "2 / 3");
  await click(page, "c4");
  await page.waitForSelector('#commentary:has-text("c4")');
  await page.reload();
  await at(page, "3 / 3");
  await page.click("#review-copy");
  assert.match(await clipboard(page), /f5 d6\s+\(f6 e6\s+\(c4\)\)\s+c3 d3/);

  const line = await download(bench, "#review-download", "line-sgf");
  assert.equal(line.name, "Sample_A-Sample_B-variation.sgf");
  assert.equal(movesIn(bench, line.name), "f5 f6 c4");
  assert.match(bench.read(line.name).toString(), /A variation, not the game as it was played/);
  const picture = await download(bench, "#review-download", "svg");
  assert.match(bench.read(picture.name).toString(), /<title[^>]*>A variation/);
  assert.equal(
    bench
      .read((await download(bench, "#review-download", "transcript")).name)
      .toString()
      .trim(),
    "f5d6c3d3",
  );
  await page.click('#tab-moves button:has-text("d3")');
  await at(page, "4 / 4");
});

test("comments and marks are written, outlast a reload, and are in the download", async (t) => {
  const bench = await review(t, "game: omok\nsize: 15\nh8 i9 h9");
  const { page } = bench;
  await page.keyboard.press("ArrowRight");
  await choose(page, "review-tab", "notes");
  await click(page, "c3");
  await page.waitForSelector("#review .mark.circle");
  await page.fill("#note", "한가운데");
  await page.reload();
  await page.waitForSelector('#comment:text("한가운데")', { state: "attached" });
  const sgf = bench.read((await download(bench, "#review-download", "sgf")).name).toString();
  assert.match(sgf, /;B\[hh\](?=[^;]*C\[한가운데\])(?=[^;]*CR\[cm\])/);
});

test("the next mistake is a missed win, which can be played out", async (t) => {
  const { page } = await review(t, "game: omok\nsize: 15\nh8 a1 i8 a3 j8 a5 k8 a7 o15 a9");
  await page.locator("#slider").fill("8");
  await page.waitForSelector("#review .clue.best");
  assert.match(Object.keys(await hints(page, "best")).join(), /^(g8|l8)$/);
  assert.equal(await page.locator("#review .number").count(), 8);
  await page.click("#next-mistake");
  await at(page, "9 / 10");
  await page.click("#lines .better");
  await page.waitForSelector('#commentary:has-text("five!")');
  await page.click('#lines button:text("Back to the game")');
  await at(page, "8 / 10");
});

test("each move's value is on the board, and the best line reaches it", async (t) => {
  const bench = await open(t, "#review");
  const { page } = bench;
  const game = join(RECORDS, "othello.txt");
  await page.setInputFiles("#review-files", game);
  await at(page, "0 / 60");
  await page.locator("#slider").fill("52");
  await page.waitForSelector('#remark:has-text("With perfect play")');
  const shown = { ...(await hints(page, "value")), ...(await hints(page, "best")) };
  const { legal, next } = bench.replay(game)[52];
  assert.deepEqual(Object.keys(shown).sort(), [...legal].sort());
  const lead = Number(Object.values(await hints(page, "best"))[0].replace("−", "-"));
  await page.click("#lines .best");
  await page.waitForSelector('#count:has-text("53 /")');
  await page.keyboard.press("End");
  await page.waitForSelector("#review .player.winner");
  const [black, white] = (await page.locator("#review .tally").allTextContents()).map(Number);
  assert.equal(next === "black" ? black - white : white - black, lead);
});

test("the explorer counts the open games, turned to the board, and plays a move", async (t) => {
  const { page } = await open(t, "#records");
  const games = ["result: black\nf5 d6", "result: white\nd3 c5", "result: draw\nf5 f6"];
  await drop(page, { "a.txt": games.map((it) => `game: othello\n${it}\n`).join("") });
  await page.click('[data-game="1"]');
  await at(page, "0 / 2");
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await choose(page, "review-tab", "explorer");
  await page.waitForSelector("#tab-explorer .shares");
  assert.deepEqual(await page.locator("#tab-explorer td:nth-child(2)").allTextContents(), [
    "2",
    "1",
  ]);
  await page.click('#tab-explorer td button:text-is("f6")');
  await page.waitForSelector("#lines .tried");
});

test("a shot that wins a set stays on the board", async (t) => {
  const shots = [...Array(9).keys()].map(
    (it) => `${"bw"[it % 2]}${(it >> 1) + 1} pull 0,${it % 2 ? -4 : 4}`,
  );
  const { page } = await review(t, `game: alkkagi\nstones: 5\nbest-of: 3\n${shots.join("\n")}`);
  await page.locator("#slider").fill("8");
  await page.click("#next");
  await page.waitForSelector('#review .banner:has-text("takes the set")');
  await page.waitForTimeout(2000);
  assert.equal(await page.locator("#review [data-stone]").count(), 1);
});

test("a figure is taken from a game, and a shot is found for it", async (t) => {
  const { page } = await review(t, "game: alkkagi\nb1 pull 0,-1\nw1 pull 0,1");
  await page.click("#next");
  await page.click("#to-figure");
  await page.click("#tool-options summary");
  await page.click('#tool-options button:has-text("Nongae")');
  await page.waitForSelector('#figure .banner:has-text("Nongae")');
  await page.waitForFunction(() =>
    /b1 pull 0,-1[^]*\nw\d (?!pull 0,1\b)/.test(document.getElementById("block").textContent),
  );
  await page.click("#figure-copy");
  await page.waitForSelector('#toast:text("Copied.")');
  assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), [
    "image/png",
  ]);
});

test("names and comments stay text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const { page } = await review(
    t,
    `game: omok\nblack: ${markup}\nevent: ${markup}\nh8 {${markup}} [label h8 <i>]`,
  );
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.textContent("#review .black .name"), markup);
  assert.equal(await page.textContent("#comment"), markup);
  assert.equal(await page.locator("#review :is(img, i)").count(), 0);
});

test(
  "a library's branches are on the board, and not a wall of buttons",
  NEEDS_CORPUS,
  async (t) => {
    const { page } = await open(t, "#records");
    await page.setInputFiles("#files", join(CORPUS, "omok/lib/tw_D13-1.lib"));
    await page.click('[data-game="1"]');
    await page.waitForSelector("#review .board");
    let most = 0;
    for (let step = 0; step < 6; ++step) {
      most = Math.max(most, Object.keys(await hints(page, "branch")).length);
      assert.ok((await page.locator("#study button:visible").count()) < 50);
      await screenshot(page, `review-library-${step}`);
      await page.keyboard.press("ArrowRight");
    }
    assert.ok(most > 20);
  },
);

for (const [size, device] of [
  ["desktop", DESKTOP],
  ["phone", KOREAN_PHONE],
]) {
  test(`the verdict is in view with the board, on a ${size}`, async (t) => {
    const { page } = await open(t, "#review", device);
    for (const [game, step, verdict] of [
      ["othello", "44", /39/],
      ["omok", "12", /53.*bokgi analyze/],
      ["alkkagi", "3", /Black wins|흑 승/],
    ]) {
      await page.setInputFiles("#review-files", join(RECORDS, `${game}.txt`));
      await page.waitForSelector(`#review .board.${game}`);
      await page.locator("#slider").fill(step);
      await page.waitForSelector("#graph text", { timeout: 120_000 });
      assert.match(await page.textContent("#verdict"), verdict);
      for (const part of ["#verdict", "#review .board"]) {
        const { y, height } = await page.locator(part).boundingBox();
        assert.ok(y >= 0 && y + height <= device.viewport.height, `${part} is out of view`);
      }
      await screenshot(page, `review-${game}-${size}`);
    }
  });
}
