// The figures of docs/speed.md. After ./run web, and with $BOKGI_CORPUS set:
//   BOKGI_SITE=$PWD/build/web/site node tests/web/bench.js
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { newProfile, open } from "../browser/harness.js";
import { CORPUS, NEEDS_CORPUS, SITE, scratch, serve } from "../browser/hosts.js";

const RUNS = 5;

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function best(work) {
  const times = [];
  for (let run = 0; run < RUNS; ++run) times.push(await seconds(work));
  return Math.min(...times).toFixed(2);
}

test("WTHOR as a zip, from choosing it to its count, in a new profile", NEEDS_CORPUS, async (t) => {
  for (let run = 0; run < RUNS; ++run) {
    const { page, folder } = await open(t, "#records");
    const zip = join(folder, "wthor.zip");
    execFileSync("python3", ["-m", "zipfile", "-c", zip, join(CORPUS, "othello/wthor")]);
    const time = await seconds(async () => {
      await page.setInputFiles("#files", zip);
      await page.waitForSelector('#holds:text-is("137,548 games")');
    });
    t.diagnostic(`${time.toFixed(2)} s`);
    await page.close();
  }
});

test("a first visit on slow 4G: 1.6 Mbit/s, and 150 ms for each request", async (t) => {
  for (const [view, what, isThere] of [
    ["#home", "the home screen", () => document.querySelector("#new-work a")?.offsetHeight > 0],
    ["#figure", "the first picture", () => document.getElementById("drawn")?.naturalWidth > 0],
  ]) {
    const { url } = await serve(t);
    const page = await (await newProfile(t, url)).newPage();
    const network = await page.context().newCDPSession(page);
    await network.send("Network.enable");
    const speed = { downloadThroughput: 200_000, uploadThroughput: 90_000 };
    await network.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      ...speed,
    });
    const time = await seconds(async () => {
      await page.goto(url + view, { waitUntil: "commit" });
      await page.waitForFunction(isThere);
    });
    t.diagnostic(`${what}: ${time.toFixed(1)} s`);
    await page.close();
  }
});

test("the package beside the program, on one thread", async (t) => {
  const bokgi = await import(join(SITE, "../package/bokgi.js"));
  const place = scratch(t);
  for (const [call, game, games] of [
    ["validate", "alkkagi", 20000],
    ["replay", "alkkagi", 2000],
    ["replay", "othello", 2000],
  ]) {
    place.bokgi("selfplay", "--game", game, "--games", games, "-o", "games.bokgi");
    const native = await best(() => place.bokgi(call, "games.bokgi", "--json", "--jobs", "1"));
    const ours = await best(() => bokgi[call](place.read("games.bokgi")));
    t.diagnostic(`${call}, ${games} games of ${game}: ${ours} s, natively ${native} s`);
  }
});
