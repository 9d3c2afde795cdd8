// What goes on around a game: clocks, undos, endings, restarts and screen readers.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertFinishedAndValid,
  begin,
  choose,
  click,
  goTo,
  marked,
  open,
  reach,
  visit,
} from "./harness.js";
import { NEEDS_SERVER, runServer, scratch } from "./hosts.js";

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("a double click is one undo, which leaves the last move marked, and there are three", async (t) => {
  const bench = await open(t, "#play");
  const { page } = bench;
  await begin(page, { game: "omok", level: "2" });
  await reach(page, 0);
  await click(page, "a1");
  await reach(page, 2);
  const reply = await marked(page, "last");
  for (const step of [2, 5, 8]) {
    await click(page, "s19");
    await reach(page, step + 2);
    if (step === 5) await page.reload();
    await page.dblclick("#undo");
    await reach(page, step + 3);
    assert.deepEqual(await marked(page, "last"), reply);
  }
  assert.ok(await page.isDisabled("#undo"));
  await page.dblclick("#resign");
  assert.equal((await bench.steps()).at(-1).result, null);
  await page.click("#resign");
  await reach(page, 12);
  assert.deepEqual((await bench.steps()).at(-1).result, { winner: "white", reason: "resign" });
  await assertFinishedAndValid(bench);
});

test("a hidden tab costs one timeout, which leaves the last move marked", async (t) => {
  const place = scratch(t);
  place.record("game: omok\nclock: 2", "h8");
  const bench = await open(t, "#home", undefined, place);
  const { page } = bench;
  await setHidden(page, true);
  await goTo(page, "play");
  await page.waitForTimeout(6500);
  await setHidden(page, false);
  await setHidden(page, true);
  await page.waitForSelector("#play .timeouts");
  assert.deepEqual(
    (await bench.steps()).map(({ action }) => action),
    ["start", "move", "timeout"],
  );
  assert.match(await page.textContent("#play .player.white"), /Timeouts 1.*\d s/);
  assert.deepEqual(await marked(page, "last"), ["h8"]);
});

test("a new game asks before it drops an unfinished one", async (t) => {
  const { page } = await open(t, "#play");
  await begin(page, { game: "othello" });
  await reach(page, 0);
  await click(page, "f5");
  await reach(page, 1);
  await page.click("#new");
  await page.click("#start");
  await page.click('dialog button:text("Cancel")');
  await page.goBack();
  await reach(page, 1);
  await page.click("#new");
  await page.click("#start");
  await page.click("dialog .primary");
  await reach(page, 0);
});

test("the ending names the winner, and a rematch changes the colours", async (t) => {
  const { page } = await open(t, "#play");
  await choose(page, "level", "");
  await page.fill("[name=black]", "Sample A");
  await page.fill("[name=white]", "Sample B");
  await begin(page, { game: "othello" });
  for (let i = 0; i < 2; ++i) await page.click("#resign");
  await page.waitForSelector('#status:text("Sample B wins")');
  await page.click("#rematch");
  await page.waitForSelector('#play .player.black:has-text("Sample B")');
});

test("each choice is explained, and the human has a name", async (t) => {
  const { page } = await open(t, "#play");
  await choose(page, "mode", "streak");
  assert.match(await page.textContent("#choices"), /Shoot again when you knock one off/);
  await choose(page, "game", "omok");
  await choose(page, "attack", "defend");
  assert.match(
    await page.textContent("#choices"),
    /may not make a double three.*It spoils your lines/,
  );
  await page.fill("[name=you]", "Sample A");
  await page.click("#start");
  await page.waitForSelector('#play .player.black:has-text("Sample A")');
});

test("a screen reader is told the position, the cursor and each move", async (t) => {
  const { page } = await open(t, "#play");
  await begin(page, { game: "othello" });
  await reach(page, 0);
  const description = await page.getAttribute("#play .board", "aria-describedby");
  assert.match(
    await page.textContent(`#${description}`),
    /Black: (d5, e4|e4, d5)\..*playable: .*f5/,
  );
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.textContent("#play [aria-live]"), "c4, playable");
  await page.keyboard.press("Enter");
  await page.waitForSelector('#play [aria-live]:has-text("Black c4")', { state: "attached" });
});

test("a move sounds, unless that is muted", async (t) => {
  const { page } = await open(t, "#play");
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones += 1;
      start.call(this, when);
    };
  });
  await begin(page, { game: "othello" });
  for (const [step, move] of ["f5", "d6"].entries()) {
    await reach(page, step);
    await click(page, move);
    await reach(page, step + 1);
    assert.equal(await page.evaluate(() => window.tones), 1);
    await page.uncheck("#sound");
  }
});

test("arrow keys among the downloads save nothing", async (t) => {
  const { page } = await open(t, "#play");
  const files = [];
  page.on("download", (file) => files.push(file.suggestedFilename()));
  await begin(page, { game: "othello" });
  await reach(page, 0);
  await click(page, "f5");
  await reach(page, 1);
  await page.click("#play-download");
  for (let i = 0; i < 2; ++i) await page.keyboard.press("ArrowDown");
  await page.waitForSelector('dialog .outcome:has-text(".sgf")');
  await Promise.all([page.waitForEvent("download"), page.press("dialog .primary", "Enter")]);
  assert.match(files.join(), /^othello-[\d_-]+\.sgf$/);
});

test(
  "an open page plays on after the server is killed and started again",
  NEEDS_SERVER,
  async (t) => {
    const bench = await open(t, "#play");
    const { page } = bench;
    await begin(page, { game: "othello" });
    // So that it is not the server's first game.
    await page.click("#new");
    await page.click("#start");
    await page.waitForSelector("#sitting:visible");
    await click(page, "f5");
    await reach(page, 1);
    await bench.stop();
    const again = await runServer(t, bench, [], new URL(bench.url).port);
    const tab = await page.context().newPage();
    await tab.goto(again.url);
    await tab.close();
    await click(page, "d6");
    await reach(page, 2);
    assert.ok(await page.isHidden("#toast"));
  },
);

test(
  "after a restart with another file, Review shows that file's game",
  NEEDS_SERVER,
  async (t) => {
    const place = scratch(t);
    const first = await runServer(t, place, [
      place.write("a.txt", "game: othello\nblack: Sample A\nf5"),
    ]);
    const page = await visit(t, first, "");
    await page.waitForSelector('#review .name:text("Sample A")');
    await first.stop();
    const second = await runServer(
      t,
      place,
      [place.write("b.txt", "game: omok\nblack: Sample B\nh8")],
      new URL(first.url).port,
    );
    await page.goto(second.url + new URL(page.url()).hash);
    await page.waitForSelector('#review .name:text("Sample B")');
  },
);
