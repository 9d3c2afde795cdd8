import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import {
  KOREAN_PHONE,
  anotherTab,
  beginEvent,
  choose,
  download,
  drop,
  loaded,
  open,
  pressed,
  saved,
  screenshot,
  tap,
  textOfPdf,
} from "./harness.js";
import { ROOT } from "./hosts.js";

async function begin(t, game, system = "swiss") {
  const bench = await open(t, "#tournament");
  await choose(bench.page, "event-system", system);
  await choose(bench.page, "event-game", game);
  await bench.page.fill("#entry-list", "Sample A\nSample B\nSample C\nSample D");
  await bench.page.click("#begin-event");
  await bench.page.waitForSelector(".boards");
  return bench;
}

test("the command line's workbook opens, and is paired as the command line pairs it", async (t) => {
  const { page, json } = await open(t, "#tournament");
  const workbook = join(ROOT, "samples/school-swiss/round3.xlsx");
  await page.setInputFiles("#workbook", workbook);
  await page.click("#pair");
  await page.waitForSelector('#pair:text("Pair round 5")');
  assert.deepEqual(
    await page.locator(".boards :is(.black, .white)").allTextContents(),
    json("pair", workbook).pairings.flatMap(({ black, white }) => [black, white]),
  );
});

test("discs decide a result, a forfeit is one, and undo takes one back", async (t) => {
  const bench = await begin(t, "othello");
  const { page } = bench;
  await page.click('[data-board="1"] .more');
  await page.fill("dialog input >> nth=0", "24");
  await page.fill("dialog input >> nth=1", "40");
  await page.keyboard.press("Enter");
  await pressed(page, 1, "white");
  await page.click('[data-board="2"] .more');
  await page.selectOption("dialog select", "+-");
  await page.click("dialog .primary");
  await pressed(page, 2, "black");
  await page.click('[data-board="1"] .draw');
  await pressed(page, 1, "draw");
  await page.click("#doc-undo");
  await pressed(page, 1, "white");
  const table = bench.bokgi(
    "convert",
    await saved(page, bench.folder, "#event-save"),
    "--to",
    "text",
    "-o",
    "-",
  );
  assert.match(table, /result: .*24-40[^]*result: .*(forfeit|\+-)/);
});

test("two tabs enter results into one tournament, and a projector follows", async (t) => {
  const { page, url } = await begin(t, "omok");
  const [other, projector] = [await page.context().newPage(), await page.context().newPage()];
  await other.goto(`${url}#tournament`);
  await projector.goto(`${url}#tournament?projector=standings`);
  await Promise.all([loaded(other), loaded(projector)]);
  await page.click('[data-board="1"] .black');
  await pressed(other, 1, "black");
  await other.click('[data-board="2"] .draw');
  await pressed(page, 2, "draw");
  await pressed(page, 1, "black");
  await projector.waitForSelector('#projector li:has-text("0.5")');
});

test("where the browser refuses to keep it, the page says so and offers the workbook", async (t) => {
  const bench = await begin(t, "omok");
  const { page } = bench;
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.click('[data-board="1"] .black');
  await page.waitForSelector('#storage-warning:has-text("storage is full")');
  await page.click('[data-board="2"] .draw');
  await pressed(page, 2, "draw");
  assert.match(await saved(page, bench.folder, "#rescue"), /\.bokgi-work$/);
  const { standings } = bench.json("score", await saved(page, bench.folder, "#event-save"));
  assert.deepEqual(
    standings.map(({ points }) => points),
    [1, 0.5, 0.5, 0],
  );
});

test("a record fills in its own board, and one that fits none says why", async (t) => {
  const bench = await begin(t, "othello");
  const { page } = bench;
  const names = () => page.locator(".boards :is(.black, .white)").allTextContents();
  const before = await names();
  // The shortest game, which Black wins with all the discs.
  const record = (black, white) =>
    `game: othello\nblack: ${black}\nwhite: ${white}\nf5 d6 c5 f4 e7 f6 g5 e6 e3\n`;
  await drop(page, {
    "a.txt": record(before[0], before[1]).repeat(2) + record("Sample X", before[2]),
  });
  await pressed(page, 1, "black");
  assert.deepEqual(await names(), before);
  assert.equal(await page.textContent('[data-board="1"] .more'), "64:0");
  assert.match(await page.textContent("#event-notes"), /in already[^]*Sample X.*no board/);
  await page.click('[data-board="2"] .white');
  await page.waitForSelector('#event-notes:has-text("1 game has no disc count")');
  await page.click('[data-board="2"] .more');
  for (const [index, discs] of ["50", "40"].entries())
    await page.fill(`dialog input >> nth=${index}`, discs);
  await page.keyboard.press("Enter");
  await page.waitForSelector("dialog[open] input:invalid");
  // The service refuses it too.
  await page.$eval("dialog form", (form) => (form.noValidate = true));
  await page.keyboard.press("Enter");
  await page.waitForSelector('#event-error:has-text("more than 64")');
});

test("a knockout ends with its winner, and what it was built on stays", async (t) => {
  const { page } = await begin(t, "omok", "knockout");
  for (const board of [1, 2]) await page.click(`[data-board="${board}"] .black`);
  await page.click("#pair");
  await page.waitForSelector('.boards small:text-is("Final")');
  const winner = await page.textContent('[data-board="1"] .white');
  for (const board of [1, 2]) await page.click(`[data-board="${board}"] .white`);
  await page.waitForSelector(`#event-ending:has-text("${winner} has won")`);
  assert.ok(await page.isHidden("#pair"));
  await page.selectOption("#event-body select", "1");
  await page.click('[data-board="1"] .white');
  await page.waitForSelector('#event-error:has-text("later rounds")');
});

test("a late entry joins the next round, unless the name is taken", async (t) => {
  const { page } = await begin(t, "omok");
  for (const board of [1, 2]) await page.click(`[data-board="${board}"] .black`);
  await page.waitForSelector("#pair.primary");
  await choose(page, "event-tab", "players");
  for (const [name, shown] of [
    ["Sample A", '#event-error:has-text("on the list already")'],
    ['Sample, "E"', ".entrants li >> nth=4"],
  ]) {
    await page.fill("[data-key=lateEntry]", name);
    await page.keyboard.press("Enter");
    await page.waitForSelector(shown);
  }
  await page.click("#pair");
  await page.waitForSelector(".boards");
  assert.match(await page.textContent("#event-body"), /Sample, "E"/);
});

test("a name is corrected in the rounds so far, and a namesake keeps their points", async (t) => {
  const { page } = await open(t, "#tournament");
  await page.fill("#entry-list", "name,class\nSample A,1\nSample B,1\nSample A,2\nSample D,2");
  await page.click("#begin-event");
  for (const board of [1, 2]) await page.click(`[data-board="${board}"] .black`);
  await page.waitForSelector("#pair.primary");
  const winners = await page.locator(".boards .black").allTextContents();
  await choose(page, "event-tab", "players");
  for (const [name, shown] of [
    ["Sample B", '#event-error:has-text("on the list already")'],
    ["Sample C", '.entrants li:has-text("Sample C")'],
  ]) {
    await page.click('[aria-label="Correct the name Sample A (2)"]');
    await page.fill("dialog input", name);
    await page.keyboard.press("Enter");
    await page.waitForSelector(shown);
  }
  assert.equal(await page.locator(".entrants li").count(), 4);
  assert.equal(await page.textContent("#event-notes"), "");
  await choose(page, "event-tab", "pairings");
  assert.deepEqual(
    await page.locator(".boards .black").allTextContents(),
    winners.map((it) => it.replace("A (2)", "C").replace("A (1)", "A")),
  );
});

test("the first round is paired again for one who is late and one who is absent", async (t) => {
  const { page } = await open(t, "#tournament");
  await choose(page, "event-game", "othello");
  await page.fill("#event-title", "Sample Cup");
  await page.fill("#entry-list", "name,phone\nSample A,1\nSample B,2\nSample C,3\nSample D,4");
  await page.click("#begin-event");
  await page.waitForSelector('#event-notes:has-text("phone")');
  await choose(page, "event-tab", "players");
  await page.check("#event-body .check input");
  await page.fill("[data-key=lateEntry]", "Sample E");
  await page.keyboard.press("Enter");
  await page.waitForSelector(".entrants li >> nth=4");
  await page.check("#event-body .check input");
  await page.selectOption(".entrants li:nth-child(2) select", "misses");
  await page.waitForSelector('#event-notes:has-text("Not playing this round: Sample B")');
  assert.doesNotMatch(await page.textContent("#event-notes"), /phone/);
  await choose(page, "event-tab", "pairings");
  assert.deepEqual((await page.locator(".boards :is(.black, .white)").allTextContents()).sort(), [
    "Sample A",
    "Sample C",
    "Sample D",
    "Sample E",
  ]);
  assert.equal(await page.textContent("#event-name"), "Sample Cup");
  assert.match(await page.textContent("#event-facts"), /Othello/);
  assert.equal(await page.textContent("#pair"), "Pair round 2");
});

const FOUR = "Sample A\nSample B\nSample C\nSample D";

test("its name, date, points and tie-breaks are changed, and the command line follows them", async (t) => {
  const bench = await begin(t, "omok");
  const { page } = bench;
  await tap(page, 1, "black");
  await tap(page, 2, "draw");
  await page.click("#event-settings");
  for (const [name, value] of Object.entries({
    title: "Sample Cup",
    date: "2024-04-25",
    pointsWin: "3",
    pointsDraw: "1",
  }))
    await page.fill(`dialog [name=${name}]`, value);
  await page.uncheck("dialog .check input");
  for (const [index, value] of ["wins", "direct", ""].entries())
    await page.selectOption(`dialog select >> nth=${index}`, value);
  await screenshot(page, "tournament-settings");
  await page.click("dialog .primary");
  await page.waitForSelector('#doc-name:text("Sample Cup")');
  assert.match(
    textOfPdf(bench, (await download(bench, "#event-print", "certificates")).name),
    /Sample Cup[^]*25 April 2024/,
  );
  await page.click("#pair");
  await page.waitForSelector('#pair:text("Pair round 3")');
  const workbook = await saved(page, bench.folder, "#event-save");
  assert.deepEqual(
    bench.json("score", workbook).standings.map(({ points }) => points),
    [3, 1, 1, 0],
  );
  assert.match(bench.bokgi("score", workbook), /Wins +Direct/);
});

test("a nameless event is asked for its name when it prints certificates", async (t) => {
  const bench = await begin(t, "omok");
  const { page } = bench;
  for (const board of [1, 2]) await tap(page, board, "black");
  await page.click("#event-print");
  await page.check("dialog [value=certificates]");
  await page.fill("dialog [name=title]", "Sample Cup");
  await page.waitForSelector("dialog .outcome[data-tone=fine]");
  assert.match(textOfPdf(bench, await saved(page, bench.folder, "dialog .primary")), /Sample Cup/);
  await page.waitForSelector('#event-name:text("Sample Cup")');
});

test("namesakes in a bare list are asked about, and a late one has a class", async (t) => {
  const { page } = await open(t, "#tournament", KOREAN_PHONE);
  await page.fill("#entry-list", "예시 가\n예시 나\n예시 가\n예시 다\n예시 다");
  await page.click("#begin-event");
  await page.fill("dialog [type=text] >> nth=0", "1반");
  await page.fill("dialog [type=text] >> nth=1", "2반");
  await choose(page, "namesake-예시 다", "one");
  await screenshot(page, "tournament-namesakes");
  await page.click("dialog .primary");
  for (const board of [1, 2]) await tap(page, board, "black");
  await choose(page, "event-tab", "players");
  await page.fill("[data-key=lateEntry]", "예시 나");
  await page.fill("[data-key=lateClass]", "3반");
  await page.keyboard.press("Enter");
  await page.waitForSelector(".entrants li >> nth=4");
  const names = (await page.locator(".entrants li > span").allTextContents()).map((it) =>
    it.trim(),
  );
  assert.deepEqual(names, [
    "예시 가 (1반)",
    "예시 나 (A)",
    "예시 가 (2반)",
    "예시 다",
    "예시 나 (3반)",
  ]);
  assert.equal(await page.inputValue("[data-key=lateEntry]"), "");
  assert.equal(await page.textContent("#event-notes"), "");
});

test("a drawn knockout tie takes a deciding game, with the colours reversed", async (t) => {
  const { page } = await begin(t, "omok", "knockout");
  const seats = (board) =>
    page.locator(`[data-board="${board}"] :is(.black, .white)`).allTextContents();
  await tap(page, 2, "draw");
  await tap(page, 2, "black");
  assert.equal(await page.locator(".boards li").count(), 2);
  await tap(page, 1, "draw");
  assert.deepEqual(await seats(3), (await seats(1)).reverse());
  // A tie that is level only by a slip loses its further game again.
  await tap(page, 3, "black");
  await tap(page, 1, "black");
  assert.equal(await page.locator(".boards li").count(), 4);
  await page.click('[data-board="3"] .black');
  await page.waitForSelector('[data-board="3"]', { state: "detached" });
  await tap(page, 1, "draw");
  await tap(page, 3, "draw");
  await tap(page, 4, "white");
  const [, winner] = await seats(4);
  await page.click("#pair");
  await page.waitForSelector('.boards small:text-is("Final")');
  assert.ok((await seats(1)).includes(winner));
  await tap(page, 2, "black");
  await tap(page, 1, "draw");
  await tap(page, 3, "black");
  await page.waitForSelector(`#event-ending:has-text("${(await seats(3))[0]} has won")`);
});

test("a dialog's result goes to its own board, or nowhere", async (t) => {
  const { page } = await begin(t, "omok");
  const other = await anotherTab(page);
  await page.click('[data-board="2"] .more');
  await page.selectOption("dialog select", "white");
  await choose(other, "event-tab", "players");
  await other.check("#event-body .check input");
  await other.selectOption(".entrants li:nth-child(1) select", "misses");
  await page.waitForSelector('#event-body :text("bye")');
  await page.click("dialog .primary");
  await page.waitForSelector('#event-error:has-text("changed meanwhile")');
  assert.equal(await page.locator(".boards [aria-pressed=true]").count(), 0);
});

test("a record supplies the discs of a result that was tapped", async (t) => {
  const { page } = await begin(t, "othello");
  await tap(page, 1, "black");
  const [black, white] = await page.locator(".boards :is(.black, .white)").allTextContents();
  await drop(page, {
    "a.txt": `game: othello\nblack: ${black}\nwhite: ${white}\nf5 d6 c5 f4 e7 f6 g5 e6 e3\n`,
  });
  await page.waitForSelector('[data-board="1"] .more:text-is("64:0")');
  await page.waitForSelector('#toast:has-text("1 result was added")');
});

test("a dropped workbook opens beside the running event, and a bad one names its row", async (t) => {
  const bench = await begin(t, "omok");
  const { page } = bench;
  await drop(page, { "round3.xlsx": bench.read(join(ROOT, "samples/school-swiss/round3.xlsx")) });
  await page.waitForSelector('#event-facts:has-text("23 players")');
  await page.click("#doc-new");
  await page.waitForSelector("#event-list li >> nth=1");
  bench.write("list.txt", FOUR);
  bench.write(
    "r.csv",
    "round,black,white,result\n1,Sample A,Sample B,1-0\n1,Sample C,Sample Dd,1-0\n",
  );
  assert.throws(() => bench.bokgi("pair", "r.csv", "--players", "list.txt"), /r\.csv, line 3/);
});

test("a step's warning is shown with that step, and again after Undo", async (t) => {
  const { page } = await open(t, "#tournament");
  await beginEvent(page, "", "name,phone\nSample A,1\nSample B,2");
  const warns = () => page.waitForSelector('#event-notes:has-text("line 1"):has-text("phone")');
  await warns();
  await tap(page, 1, "black");
  assert.doesNotMatch(await page.textContent("#event-notes"), /phone/);
  await page.click("#doc-undo");
  await warns();
});

test("the projector is a second window, with the round, who rests, results and true colours", async (t) => {
  const { page } = await open(t, "#tournament", {
    viewport: { width: 1280, height: 800 },
    colorScheme: "dark",
  });
  await beginEvent(page, "Sample Cup", `${FOUR}\nSample E`, { system: "round-robin" });
  const [projector] = await Promise.all([page.waitForEvent("popup"), page.click("#to-projector")]);
  await projector.waitForSelector('#projector h2:text-is("Sample Cup · Round 1")');
  assert.match(await projector.textContent(".resting"), /No game this round: Sample A/);
  await tap(page, 1, "white");
  await projector.waitForSelector('#projector .result:text-is("0:1")');
  const stone = (side) =>
    projector.$eval(
      `#projector .${side}`,
      (it) => getComputedStyle(it, "::before").backgroundColor,
    );
  assert.deepEqual(
    [await stone("black"), await stone("white")],
    ["rgb(0, 0, 0)", "rgb(255, 255, 255)"],
  );
  await screenshot(projector, "projector-dark");
});
