// Every job of the package, with its options and its files, against the command line.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { RECORDS, ROOT } from "../browser/hosts.js";
import { bokgi, user } from "./installed.js";

const JOBS =
  "validate replay convert render score rate pair analyze explore calibrate tutorial article info".split(
    " ",
  );
const ROUND = join(ROOT, "samples/school-swiss/round3.xlsx");
const round = { name: ROUND, content: readFileSync(ROUND) };
const textOf = (bytes) => Buffer.from(bytes).toString();
const lines = (text) =>
  text
    .trim()
    .split("\n")
    .map((it) => JSON.parse(it));

test("each option of each command is an option here, with a type", async () => {
  // These need a terminal, threads, a disk or other programs.
  const absent =
    "help lang quiet strict json jobs force root engine engine-time engine-timeout".split(" ");
  const renamed = { tiebreak: "tiebreaks", by: "byEvent" };
  const types = textOf(user.read("node_modules/bokgi/operations.d.ts"));
  const { options } = await import(
    pathToFileURL(join(user.folder, "node_modules/bokgi/operations.js"))
  );
  for (const job of JOBS) {
    assert.equal(typeof bokgi[job], "function");
    const flags = [
      ...user.bokgi(job, "--help").matchAll(/^ {2}(?:-\w,)?--([a-z-]+)(?:,--([a-z-]+))?/gm),
    ].flatMap(([, ...names]) => names.filter(Boolean));
    const keywords = flags
      .filter((it) => !absent.includes(it))
      .map((it) => renamed[it] ?? it.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
    assert.deepEqual(Object.keys(options[job]).sort(), keywords.sort(), job);
    const own = types.split(`\n  ${job}: {`)[1].split("\n  };")[0];
    for (const keyword of keywords) assert.match(own, new RegExp(` ${keyword}\\?: `));
  }
});

test("a report is the same in each form", async () => {
  for (const job of ["score", "pair", "rate", "info"]) {
    const output = ["a.txt", "a.md", "a.csv", "a.pdf", "a.xlsx"];
    const { files, ...value } = await bokgi[job](round, { output });
    assert.deepEqual(value, user.json(job, ROUND), job);
    assert.deepEqual(Object.keys(files).sort(), [...output].sort());
    assert.match(textOf(files["a.pdf"]), /^%PDF/);
    for (const to of ["txt", "md", "csv"]) {
      assert.equal(textOf(files[`a.${to}`]), user.bokgi(job, ROUND, "--to", to));
      assert.deepEqual((await bokgi[job](round, { to })).bytes, files[`a.${to}`]);
    }
    assert.match((await bokgi[job](round, { to: "html" })).text(), /<table/);
  }
});

test("an event goes from a list to certificates", async () => {
  const first = await bokgi.pair([], { players: "가\n나\n다\n", output: "1.xlsx", title: "Cup" });
  assert.deepEqual(first.byes, ["다"]);
  assert.deepEqual(
    user.json("pair", user.write("1.xlsx", first.files["1.xlsx"]), "--reprint").pairings,
    first.pairings,
  );
  const { files } = await bokgi.score(round, {
    certificates: "c.pdf",
    date: new Date(2024, 4, 5),
    wording: "{name}: {date}",
    title: "Cup",
    places: 1,
  });
  assert.match(textOf(files["c.pdf"]), /^%PDF/);
  assert.equal(
    (await bokgi.pair(round, { explain: "예시 가온" })).text(),
    user.bokgi("pair", ROUND, "--explain", "예시 가온"),
  );
});

test("options that read and select hold for every job", async () => {
  const rows = "white,black,result\nA,B,1-0\n";
  const winner = async (firstFigure) =>
    (await bokgi.score(rows, { firstFigure })).standings[0].player;
  assert.deepEqual([await winner("white"), await winner("black")], ["A", "B"]);
  assert.equal(
    (await bokgi.validate("f5d6\nf5d6\nf5f6\n", { unique: true, index: "..2" })).games,
    1,
  );
  await assert.rejects(bokgi.score(rows, { firstFigure: "green" }), /^BokgiError: firstFigure: /);
  await assert.rejects(bokgi.score(rows, { output: "../a.csv" }), TypeError);
});

test("reviews, explorations, articles and guides", async () => {
  const path = join(RECORDS, "omok.txt");
  const game = readFileSync(path);
  const { positions, files } = await bokgi.analyze(game, { work: 20, output: "review.html" });
  assert.deepEqual(positions, lines(user.bokgi("analyze", path, "--work", "20", "--json")));
  assert.match(textOf(files["review.html"]), /<svg/);
  assert.equal(
    (await bokgi.replay(game, { to: "text", brief: true })).text(),
    user.bokgi("replay", path, "--brief"),
  );

  const { trees } = await bokgi.explore("f5d6\nf5f6\n", { position: "f5" });
  assert.deepEqual(
    trees[0].moves.map(({ games }) => games),
    [1, 1],
  );

  const guide = (await bokgi.article(game, { noAnalysis: true })).text();
  assert.equal(guide, user.bokgi("article", path, "--no-analysis", "-o", "-"));
  const named = [
    { name: "a.md", content: "```bokgi game.txt\n```\n" },
    { name: "game.txt", content: game },
  ];
  assert.match((await bokgi.tutorial(named)).text(), /<figure/);
  assert.match((await bokgi.tutorial(guide, { output: "a.pdf" })).text(), /^%PDF/);
  assert.ok("post/a.html" in (await bokgi.tutorial(named, { blog: true, output: "post" })).files);
});

test("a name with {index} gives a file for each game, and WTHOR has its companions", async () => {
  const { files } = await bokgi.convert("f5d6\nf5f6\n", { output: "{index}.sgf" });
  assert.deepEqual(Object.keys(files).sort(), ["1.sgf", "2.sgf"]);
  const { companions } = await bokgi.convert(readFileSync(join(RECORDS, "othello.txt")), {
    to: "wthor",
    onProblem: () => {},
  });
  assert.deepEqual(Object.keys(companions).sort(), [".JOU", ".TRN"]);
});

test("nothing is lost to an encoding, a folder or an empty caption", async () => {
  await assert.rejects(
    bokgi.convert("f5", { to: "sgf", outputEncoding: "cp949" }),
    /cannot be written as/,
  );
  const svg = async (options) => (await bokgi.render("f5d6", { format: "svg", ...options })).text();
  assert.equal(
    await svg({ caption: ["a", null], output: "img/a.svg" }),
    await svg({ caption: "a" }),
  );
  assert.equal(await svg({ noStatus: true }), await svg({ status: false }));
});
