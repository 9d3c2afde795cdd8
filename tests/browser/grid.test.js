import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DESKTOP,
  PHONE,
  assertFinishedAndValid,
  begin,
  click,
  marked,
  open,
  pointOn,
  reach,
  screenshot,
} from "./harness.js";

const tap = async (page, name) => page.touchscreen.tap(...(await pointOn(page, name)));

async function tapTwice(page, name) {
  const at = await pointOn(page, name);
  await page.touchscreen.tap(...at);
  // A forbidden point shows no stone.
  assert.deepEqual(
    await marked(page, "ghost"),
    (await marked(page, "forbidden")).includes(name) ? [] : [name],
  );
  await page.touchscreen.tap(...at);
  await page.waitForFunction(
    () => getComputedStyle(document.querySelector("#play .zoom")).transform === "none",
  );
}

async function type(page, name) {
  const [from, to] = [
    await pointOn(page, (await marked(page, "cursor"))[0]),
    await pointOn(page, name),
  ];
  const [a, b] = [await pointOn(page, "a1"), await pointOn(page, "b1")];
  for (const [axis, keys] of [
    ["ArrowLeft", "ArrowRight"],
    ["ArrowUp", "ArrowDown"],
  ].entries()) {
    const count = Math.round((to[axis] - from[axis]) / (b[0] - a[0]));
    for (let i = 0; i < Math.abs(count); ++i) await page.keyboard.press(keys[Number(count > 0)]);
  }
  await page.keyboard.press(name < "f" ? "Enter" : "Space");
}

const HANDS = [
  ["mouse", DESKTOP, click, click],
  ["touch", PHONE, tap, tapTwice],
  ["keyboard", DESKTOP, type, type],
];

for (const [hand, device, playOthello, playOmok] of HANDS) {
  test(`the shortest game of Othello, by ${hand}`, async (t) => {
    const bench = await open(t, "#play", device);
    const { page } = bench;
    await begin(page, { game: "othello" });
    await reach(page, 0);
    assert.deepEqual(await marked(page, "legal"), ["c4", "d3", "e6", "f5"]);
    const moves = "f5 d6 c5 f4 e7 f6 g5 e6 e3".split(" ");
    for (const [index, move] of moves.entries()) {
      if (index === 7) await screenshot(page, `othello-${hand}`);
      await playOthello(page, move);
      await reach(page, index + 1);
    }
    assert.deepEqual(await page.locator("#play .tally").allTextContents(), ["13", "0"]);
    assert.deepEqual(
      (await bench.steps()).slice(1).map((step) => step.move),
      moves,
    );
    await assertFinishedAndValid(bench);
  });

  test(`Renju with a forbidden point, by ${hand}`, async (t) => {
    const bench = await open(t, "#play", device);
    const { page } = bench;
    await begin(page, { game: "omok", size: "15", clock: "60" });
    await reach(page, 0);
    assert.equal(await page.locator("#play .star").count(), 5);
    // Black's pairs on row 8 and column j make j8 a double three, while White builds on row 4.
    for (const [index, move] of "h8 e4 i8 f4 j9 g4 j10 h4 a15 i4".split(" ").entries()) {
      if (index === 8) {
        assert.deepEqual(await marked(page, "forbidden"), ["j8"]);
        await playOmok(page, "j8");
        assert.match(await page.textContent("#toast:visible"), /forbidden/);
        assert.deepEqual(await marked(page, "ghost"), []);
        await screenshot(page, `omok-${hand}`);
      }
      await playOmok(page, move);
      await reach(page, index + 1);
      assert.deepEqual(await marked(page, "last"), [move]);
    }
    assert.deepEqual(await marked(page, "winning"), ["e4", "f4", "g4", "h4", "i4"]);
    await screenshot(page, `omok-won-${hand}`);
    await assertFinishedAndValid(bench);
  });
}

test("a first tap magnifies, and a tap elsewhere only moves the preview", async (t) => {
  const bench = await open(t, "#play", PHONE);
  const { page } = bench;
  await begin(page, { game: "omok" });
  await reach(page, 0);
  const [[x, y], [right]] = [await pointOn(page, "j10"), await pointOn(page, "k10")];
  await page.touchscreen.tap(x, y);
  await page.waitForFunction(
    () => new DOMMatrix(getComputedStyle(document.querySelector("#play .zoom")).transform).a > 2.3,
  );
  await page.touchscreen.tap(x + 2.4 * (right - x), y);
  assert.deepEqual(await marked(page, "ghost"), ["k10"]);
  await screenshot(page, "omok-magnified");
  assert.deepEqual(await bench.steps(), []);
});

test("the page fits the smallest phone", async (t) => {
  const { page } = await open(t, "#play", {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  await begin(page, { game: "omok", level: "3" });
  await screenshot(page, "omok-320");
});

test("a pass is announced", async (t) => {
  const { page } = await open(t, "#play");
  await begin(page, { game: "othello" });
  for (const [index, move] of "d3 c3 b3 b2 f5 a3 a1 c1".split(" ").entries()) {
    await reach(page, index);
    await click(page, move);
  }
  assert.match(await page.textContent(".banner:visible"), /Black has no move and passes/);
});

test("a whole game against the computer, which opens", async (t) => {
  const bench = await open(t, "#play");
  const { page } = bench;
  await begin(page, { game: "othello", level: "1", side: "white" });
  for (;;) {
    await page.waitForSelector("#play .legal, #play .winner, #go-over:visible");
    const step = (await bench.steps()).at(-1);
    if (step.result) break;
    await click(page, step.legal[0]);
    await page.waitForFunction(
      (before) => Number(document.getElementById("play").dataset.step) > before,
      step.step,
    );
  }
  await assertFinishedAndValid(bench);
});
