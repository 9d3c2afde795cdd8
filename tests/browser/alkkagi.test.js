import assert from "node:assert/strict";
import { test } from "node:test";
import { dragFinger, dragMouse, gesture, stoneOn } from "./flicks.js";
import {
  DESKTOP,
  PHONE,
  assertFinishedAndValid,
  begin,
  open,
  reach,
  screenshot,
} from "./harness.js";
import { LOG, scratch } from "./hosts.js";

const startOf = (bench, stones) =>
  bench.replay(bench.write("start.txt", `game: alkkagi\nstones: ${stones}\n`))[0];

async function pullOf(bench, stone) {
  await bench.steps();
  const text = bench.bokgi("convert", LOG, "--to", "text", "-o", "-");
  return [...text.matchAll(`${stone} pull (\\S+)`)].at(-1)[1].split(",").map(Number);
}

/** The page, on a game that two people have left at that step. */
async function resumed(t, header, shots, device = DESKTOP) {
  const place = scratch(t);
  place.record(`game: alkkagi\n${header}`, shots.join("\n"));
  const bench = await open(t, "#play", device, place);
  await reach(bench.page, shots.length);
  return bench;
}

// Straight lines stay straight in perspective, so pulling straight away from a target aims at it.
const pulling = (drag) => async (page, own, their, _stones, whileHeld) => {
  const [[x, y], [tx, ty]] = [await stoneOn(page, own), await stoneOn(page, their)];
  const share =
    (0.2 * (await page.locator("#play .board").boundingBox()).width) / Math.hypot(tx - x, ty - y);
  await drag(page, [x, y], [x + share * (x - tx), y + share * (y - ty)], whileHeld);
};

async function typeShot(page, own, their, stones, whileHeld) {
  const press = async (key, times) => {
    for (let i = 0; i < times; ++i) await page.keyboard.press(key);
  };
  while ((await page.getAttribute("#play .chosen", "data-stone")) !== own)
    await press("ArrowRight", 1);
  await press("Enter", 1);
  const [dx, dy] = [0, 1].map(
    (axis) => (stones[own][1] < 9.8 ? 1 : -1) * (stones[their][axis] - stones[own][axis]),
  );
  const degrees = (Math.atan2(dx, dy) * 180) / Math.PI;
  const key = degrees > 0 ? "ArrowRight" : "ArrowLeft";
  await press(key, Math.floor(Math.abs(degrees) / 2));
  await press(`Shift+${key}`, Math.round((Math.abs(degrees) % 2) * 4));
  await press("ArrowUp", 6);
  await whileHeld?.();
  await press("Enter", 1);
}

function nearestPair({ stones: standing, next }) {
  const names = Object.keys(standing);
  const pairs = names.flatMap((own) =>
    names.filter((their) => own[0] === next[0] && their[0] !== own[0]).map((their) => [own, their]),
  );
  const apart = ([a, b]) =>
    Math.hypot(standing[a][0] - standing[b][0], standing[a][1] - standing[b][1]);
  return pairs.sort((a, b) => apart(a) - apart(b))[0];
}

for (const [hand, device, shoot] of [
  ["mouse", DESKTOP, pulling(dragMouse)],
  ["touch", PHONE, pulling(dragFinger)],
  ["keyboard", DESKTOP, typeShot],
]) {
  test(`a whole match, by ${hand}`, async (t) => {
    const bench = await open(t, "#play", device);
    const { page } = bench;
    await begin(page, {
      game: "alkkagi",
      stones: "5",
      mode: hand === "touch" ? "until-kkwaek" : "alternate",
    });
    for (let step = 0; ; ++step) {
      await reach(page, step);
      const now = (await bench.steps()).at(-1) ?? startOf(bench, 5);
      if (now.result) break;
      assert.ok(step < 60, "the shots hit nothing");
      assert.equal(
        await page.locator("#play .ring").count(),
        Object.keys(now.stones).filter((name) => name[0] === now.next[0]).length,
      );
      if (step === 3) await page.click("#play .tilt").then(() => page.focus("#play .board"));
      await shoot(
        page,
        ...nearestPair(now),
        now.stones,
        () => step % 2 === 0 && step < 5 && screenshot(page, `alkkagi-${hand}-${step}`),
      );
    }
    await screenshot(page, `alkkagi-won-${hand}`);
    assert.ok((await bench.steps())[1].collisions > 0);
    await assertFinishedAndValid(bench);
  });
}

for (const view of ["tilted", "flat"]) {
  test(`aiming is exact in the ${view} view, and a short pull cancels`, async (t) => {
    const bench = await open(t, "#play");
    const { page } = bench;
    await begin(page, { game: "alkkagi", stones: "10" });
    await reach(page, 0);
    if (view === "flat") await page.click("#play .tilt");
    const from = await stoneOn(page, "b3");
    await dragMouse(page, from, [from[0], from[1] + 4]);
    assert.deepEqual(await bench.steps(), []);
    // Pulled onto other stones, the pull is the difference of places that the referee knows.
    const standing = startOf(bench, 10).stones;
    const onto = Object.keys(standing).find(
      (name) =>
        name[0] === "b" &&
        standing[name].every(
          (value, axis) => value !== standing.b3[axis] && Math.abs(value - standing.b3[axis]) < 3.5,
        ),
    );
    await dragMouse(page, from, await stoneOn(page, onto));
    await reach(page, 1);
    const pull = await pullOf(bench, "b3");
    for (const axis of [0, 1])
      assert.ok(
        Math.abs(pull[axis] - (standing[onto][axis] - standing.b3[axis])) < 0.005,
        `pulled ${pull}`,
      );
  });
}

test("a call and the end of a set show above the board, and go with the next shot", async (t) => {
  // Each side throws four stones away, and then Black its last.
  const shots = [...Array(8).keys()].map(
    (it) => `${"bw"[it % 2]}${(it >> 1) + 1} pull 0,${it % 2 ? -4 : 4}`,
  );
  const { page } = await resumed(t, "stones: 5\nbest-of: 3", shots);
  const from = await stoneOn(page, "b5");
  await dragMouse(page, from, [from[0], from[1] - 100]);
  assert.match(
    await page.textContent(".banner:has-text('set'):visible"),
    /kkwaek.*White takes the set.*in a row/i,
  );
  await screenshot(page, "alkkagi-set");
  await reach(page, 9);
  const [banner, board] = await Promise.all(
    [".banner", ".board"].map((it) => page.locator(`#play ${it}`).boundingBox()),
  );
  assert.ok(banner.y + banner.height <= board.y);
  assert.deepEqual(await page.locator("#play .sets").allTextContents(), ["Sets 0", "Sets 1"]);
  assert.equal(await page.locator("#play [data-stone]").count(), 10);
  const next = await stoneOn(page, "w1");
  await dragMouse(page, next, [next[0], next[1] - 20]);
  await reach(page, 10);
  assert.equal(await page.textContent("#play .banner"), "");
});

test("a pair that already stood is not called tteok again", async (t) => {
  const bench = await resumed(t, "setup: b 5,10 15,3 w 5.94,10 15,17", ["b2 pull 0,-0.5"]);
  const from = await stoneOn(bench.page, "w2");
  await dragMouse(bench.page, from, [from[0], from[1] - 20]);
  await reach(bench.page, 2);
  assert.deepEqual((await bench.steps()).at(-1).calls, ["tteok"]);
  assert.equal(await bench.page.textContent("#play .banner"), "");
});

test("who resigns while their own shot rolls is who the button named", async (t) => {
  const bench = await resumed(t, "stones: 5\nfriction: 0.5", ["b1 pull 0,-0.3", "w1 pull 0,0.3"]);
  const { page } = bench;
  const from = await stoneOn(page, "b2");
  await dragMouse(page, from, [from[0], from[1] + 25]);
  await page.waitForSelector("#play:not([data-step])");
  // At once, however slow the machine is.
  const labels = await page.$eval("#resign", (button) =>
    [1, 2].map(() => [button.textContent, button.click()][0]),
  );
  assert.deepEqual(labels, ["Black resigns", "Black really resigns?"]);
  await reach(page, 4);
  assert.deepEqual((await bench.steps()).at(-1).result, { winner: "white", reason: "resign" });
});

test("on a phone, neither a slip beside a stone nor a swipe is a shot", async (t) => {
  const bench = await open(t, "#play", PHONE);
  const { page } = bench;
  await begin(page, { game: "alkkagi", stones: "5" });
  await reach(page, 0);
  for (const path of [
    ([x, y]) => [[0, [x + 14, y]], [300, [x + 14, y + 6]], [600]],
    ([x, y]) => [[0, [x, y]], [300, [x - 6, y]], [600]],
    ([x, y]) => [[0, [x, y]], [30, [x, y - 50]], [60, [x, y - 120]], [70]],
    ([x, y]) => [[0, [x + 18, y]], [60, [x + 18, y - 30]], [400, [x + 18, y - 60]], [700]],
  ]) {
    await gesture(page, path(await stoneOn(page, "b2")));
    assert.equal(await page.locator("#play .taut").count(), 0);
  }
  await page.evaluate(() => scrollTo(0, 0));
  const from = await stoneOn(page, "b1");
  await dragFinger(page, from, [from[0], from[1] + 30]);
  await reach(page, 1);
  assert.deepEqual(
    (await bench.steps()).map(({ stone }) => stone),
    [null, "b1"],
  );
});

test("on a phone, a stone at the edge reaches full power", async (t) => {
  const bench = await resumed(
    t,
    "setup: b 0.6,3 15,3 w 10,17 15,17",
    ["b2 pull 0,-0.3", "w2 pull 0,0.3"],
    PHONE,
  );
  const from = await stoneOn(bench.page, "b1");
  await dragFinger(bench.page, from, [3, from[1]]);
  await reach(bench.page, 3);
  assert.ok(Math.hypot(...(await pullOf(bench, "b1"))) > 4.99);
});

test("selected text does not stop a shot, and holding Enter makes none", async (t) => {
  const bench = await open(t, "#play");
  const { page } = bench;
  await begin(page, { game: "alkkagi", stones: "5" });
  await reach(page, 0);
  for (let i = 0; i < 6; ++i) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.waitForSelector("#play .taut");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+a");
  const from = await stoneOn(page, "b4");
  await dragMouse(page, from, [from[0], from[1] + 30]);
  await reach(page, 1);
  assert.deepEqual(
    (await bench.steps()).map(({ stone }) => stone),
    [null, "b4"],
  );
});
