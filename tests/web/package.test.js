// The package. The command line has the right answers.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newProfile } from "../browser/harness.js";
import { CORPUS, NEEDS_CORPUS, RECORDS, ROOT, hostSite } from "../browser/hosts.js";
import { bokgi, run, user } from "./installed.js";

const sample = (name) => readFileSync(join(RECORDS, name));
const SHOT_LOG = join(ROOT, "samples/shot-logs/league.jsonl");

/** Whatever its exit status. */
function validated(path) {
  try {
    return user.json("validate", path);
  } catch (error) {
    return JSON.parse(error.stdout);
  }
}

test("replay gives the steps of replay --json, from text or bytes", async () => {
  for (const name of ["othello.txt", "omok.txt", "alkkagi.txt", "tournament.txt"]) {
    const expected = user.replay(join(RECORDS, name), "--paths");
    assert.deepEqual(await bokgi.replay(sample(name), { paths: true }), expected);
    assert.deepEqual(await bokgi.replay(sample(name).toString(), { paths: true }), expected);
  }
});

test("what the first release stored replays the same", async () => {
  const log = join(ROOT, "tests/data/v1/games.bokgi");
  assert.deepEqual(
    await bokgi.replay(new Blob([readFileSync(log)]), { onProblem: () => {} }),
    user.replay(log),
  );
});

test("an error is thrown with its place, unless the caller takes the problems", async () => {
  await assert.rejects(
    bokgi.replay({ name: "a.txt", content: "game: othello\nf5 d6 a1" }),
    (error) => {
      assert.ok(error instanceof bokgi.BokgiError);
      assert.match(error.message, /^a.txt:2: a1 flips nothing/);
      return error.problems[0].code === "illegal-move";
    },
  );
  const problems = [];
  const steps = await bokgi.replay("f5 d6 a1", {
    language: "ko",
    onProblem: (it) => problems.push(it),
  });
  assert.equal(steps.length, 3);
  assert.match(problems[0].message, /뒤집히는 돌이 없습니다/);
  assert.equal((await bokgi.validate("f5 d6 a1")).invalid, 1);
  await assert.rejects(bokgi.replay("f5", { path: true }), /no option "path"/);
  for (const call of [
    bokgi.render,
    (it) => bokgi.Recorder.resume(it),
    (it) => bokgi.convert(it, { to: "sgf" }),
  ]) {
    await assert.rejects(
      call("game: omok\nh8 h8 i8"),
      (error) => error.problems[0].code === "illegal-move",
    );
    await assert.rejects(call([]), bokgi.BokgiError);
  }
  await assert.rejects(bokgi.replay(42), TypeError);
  await assert.rejects(bokgi.render("f5", { lastMoves: true }), /lastMoves/);
});

test("convert writes what the command line reads back, and warns of what is dropped", async () => {
  const game = join(RECORDS, "othello.txt");
  for (const to of ["bokgi", "sgf", "pgn", "xlsx", "wthor"]) {
    const { bytes } = await bokgi.convert(sample("othello.txt"), { to, onProblem: () => {} });
    assert.deepEqual(user.replay(user.write(`game.${to}`, bytes)), user.replay(game));
  }
  const warnings = [];
  const moves = await bokgi.convert("game: othello\nblack: A\nf5 d6", {
    to: "transcript",
    onProblem: (it) => warnings.push(it.code),
  });
  assert.equal(moves.text().trim(), "f5d6");
  assert.deepEqual(warnings, ["dropped"]);
});

test("Korean names go through each format that the page offers", async () => {
  for (const [game, to] of [
    ["omok", "psq"],
    ["omok", "c5"],
    ["omok", "renlib"],
    ["othello", "ggf"],
    ["othello", "csv"],
  ]) {
    const text = `game: ${game}\nblack: 가나\n${game === "omok" ? "size: 15\nh8" : "f5"} {좋은 수}\n`;
    user.bokgi("convert", user.write("names.txt", text), "--to", to, "-o", `names.${to}`);
    assert.deepEqual(
      Buffer.from((await bokgi.convert(text, { to, onProblem: () => {} })).bytes),
      user.read(`names.${to}`),
      to,
    );
  }
});

test("score and calibrate agree with the command line", async () => {
  const scores = await bokgi.score(sample("tournament.txt"), { points: [3, 1] });
  assert.deepEqual(
    scores.standings,
    user.json("score", join(RECORDS, "tournament.txt"), "--points", "3,1").standings,
  );
  assert.deepEqual(await bokgi.calibrate(readFileSync(SHOT_LOG)), user.json("calibrate", SHOT_LOG));
});

test("a recorder plays, refuses, and is taken up again", async () => {
  const game = await bokgi.Recorder.start("alkkagi", { stones: 5, black: "가" });
  const step = game.play("b3 pull 0,-5");
  assert.throws(() => game.play("b1 pull 0,-1"), bokgi.BokgiError);
  const again = await bokgi.Recorder.resume(game.text);
  again.play("resign w");
  const [, shot, end] = user.replay(user.write("played.txt", again.text), "--paths");
  assert.deepEqual([step, again.step], [shot, end]);
  assert.match(again.text, /black: 가/);
});

test("a recorder gives the board of a new set, and each warning once", async () => {
  const setup = "b 9.8,10 w 9.8,18";
  const match = await bokgi.Recorder.start("alkkagi", { setup, "best-of": 3 });
  assert.deepEqual(match.play("b1 pull 0,-4").next_stones, { b1: [9.8, 10], w1: [9.8, 18] });

  const codes = [];
  const onProblem = ({ code }) => codes.push(code);
  const game = await bokgi.Recorder.start("omok", { fouls: "warn", "best-of": 3, onProblem });
  assert.deepEqual(codes, ["assumed"]);
  for (const move of "h8 a1 h9 a3 i10 a5 j10 a7 h10 a9 c1".split(" ")) game.play(move);
  assert.deepEqual(codes, ["assumed", "unclaimed-foul"]);
  assert.throws(() => game.play("h8"), bokgi.BokgiError);
});

test("render drops nothing without a word", async () => {
  const said = [];
  const onProblem = ({ message }) => said.push(message);
  await bokgi.render(sample("tournament.txt"), { index: 2, onProblem });
  assert.deepEqual(said, []);
  await bokgi.render(sample("tournament.txt"), { onProblem });
  assert.match(said.join(), /drew the first game/);
  assert.deepEqual(
    (await bokgi.render("f5d6", { step: [0, 1] })).bytes,
    (await bokgi.render("f5d6", { step: "0,1" })).bytes,
  );
  await assert.rejects(bokgi.render("f5", { width: [300, 400] }), TypeError);
});

/** Runs in the browser, which can read PNG. */
async function pixelsThatDiffer(files) {
  const [a, b] = await Promise.all(
    files.map(async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  return a.length === b.length
    ? a.filter((red, i) => i % 4 === 0 && Math.abs(red - b[i]) > 96).length
    : a.length;
}

test("captions wrap as they do natively", async (t) => {
  const captions = [
    "흑이 여기에 두면 백은 막을 곳이 두 군데여서 한 수로는 도저히 막을 수 없습니다. [그림 12]와 비교해 보세요.",
    "Black's quiet move on the edge leaves White with no safe reply, and the corner follows. AVATAR To Wave",
    "띄어쓰기없이아주길게이어지는문장은어디에서든끊어야합니다만문장부호는앞글자에붙입니다.",
    "Two\nlines",
  ];
  const page = await (await newProfile(t, "about:blank")).newPage();
  for (const caption of captions) {
    for (const width of [260, 400, 640]) {
      user.bokgi(
        "render",
        "--moves",
        "f5",
        "--caption",
        caption,
        "--width",
        width,
        "-o",
        "native.png",
      );
      const unlike = async (text) => {
        const { bytes } = await bokgi.render("f5", { caption: text, width });
        return page.evaluate(pixelsThatDiffer, [[...user.read("native.png")], [...bytes]]);
      };
      assert.ok((await unlike(caption)) < 20, `${width}: ${caption}`);
      // One letter more moves the others.
      assert.ok((await unlike(`A${caption}`)) > 20);
    }
  }
});

test("each kind of picture is drawn", async () => {
  for (const [format, start] of [
    ["png", "\x89PNG"],
    ["pdf", "%PDF"],
    ["gif", "GIF89a"],
  ]) {
    const { bytes } = await bokgi.render(sample("alkkagi.txt"), {
      format,
      step: 3,
      numbers: false,
      caption: null,
      coordinates: false,
    });
    assert.equal(Buffer.from(bytes).toString("latin1", 0, start.length), start);
  }
});

test("every real file validates as it does natively", NEEDS_CORPUS, async () => {
  const walk = (folder) =>
    readdirSync(folder).flatMap((name) =>
      statSync(join(folder, name)).isDirectory() ? walk(join(folder, name)) : join(folder, name),
    );
  const counts = ({ games, invalid, finished, moves, problems }) => [
    games,
    invalid,
    finished,
    moves,
    problems.map((it) => it.message),
  ];
  // WTHOR's files are read together.
  const wthor = join(CORPUS, "othello/wthor");
  const folders = ["omok", "othello", "sgf-syntax", "results"].map((it) => join(CORPUS, it));
  for (const path of [wthor, ...folders.flatMap(walk).filter((it) => !it.startsWith(wthor))]) {
    const files = (path === wthor ? walk(path) : [path]).map((name) => ({
      name,
      content: readFileSync(name),
    }));
    assert.deepEqual(counts(await bokgi.validate(files)), counts(validated(path)), path);
  }
});

test("its types fit a program that uses it, and catch one that does not", () => {
  user.write(
    "game.ts",
    `import { Recorder, pair, rate, replay, render, type Step } from "bokgi";
    const steps: Step[] = await replay("f5", { paths: true });
    const winner: string | undefined = (await Recorder.start("omok", { size: 15 })).play("h8").result?.winner;
    const png: Uint8Array = (await render("f5", { numbers: true })).bytes;
    const fell: string[] = (await Recorder.start("alkkagi")).play("b3 pull 0,-5").fell;
    // @ts-expect-error
    (await Recorder.start("omok", { passes: true })).step.fell;
    // @ts-expect-error
    await Recorder.start("chess");
    const black: string = (await pair([], { players: "A\\nB", noThirdPlace: true })).pairings[0].black;
    const list: Uint8Array = (await rate("", { to: "pdf", firstFigure: "white" })).bytes;
    // @ts-expect-error
    await render("f5", { lastMoves: true });
    // @ts-expect-error
    await pair([], { round: "two" });
    export { steps, winner, png, fell, black, list };`,
  );
  const tsc = join(ROOT, "tests/browser/node_modules/.bin/tsc");
  assert.equal(
    run(tsc, "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "game.ts"),
    "",
  );
});

test("in a browser the referee loads neither Cairo nor a font", async (t) => {
  user.write("index.html", "<!DOCTYPE html>");
  const host = await hostSite(t, user, user.folder);
  const page = await (await newProfile(t, host.url)).newPage();
  await page.goto(host.url);
  const call = (name) =>
    page.evaluate(async (it) => (await import("./node_modules/bokgi/bokgi.js"))[it]("f5 d6"), name);
  const isHeavy = ({ path }) => /workbench|fonts/.test(path);
  assert.deepEqual(await call("replay"), user.replay("--moves", "f5 d6"));
  assert.deepEqual(host.sent.filter(isHeavy), []);
  await call("render");
  assert.ok(host.sent.some(isHeavy));
});
