// What the last release stored opens as documents. That release's own program fills the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  begin,
  choose,
  click,
  download,
  drop,
  goTo,
  guideText,
  lists,
  loaded,
  photo,
  pressed,
  preview,
  reach,
  storedLog,
  tap,
  visit,
} from "./harness.js";
import { LOG, NEEDS_RELEASE, RELEASE, SITE, hostSite, runServer, scratch } from "./hosts.js";

async function fillWithRelease(page) {
  await goTo(page, "play");
  await begin(page, { game: "othello" });
  await reach(page, 0);
  await click(page, "f5");
  await reach(page, 1);

  await goTo(page, "tournament");
  for (const grade of [5, 6]) {
    if (grade === 6) await page.click('[href="#tournament?choosing=1"]');
    await page.fill("#event-title", `Grade ${grade}`);
    await page.fill(
      "#entry-list",
      ["A", "B", "C", "D"].map((it) => `Sample ${it}${grade}`).join("\n"),
    );
    await page.click("#begin-event");
    if (grade === 6) await page.click("dialog .primary");
    await page.waitForSelector(`#event-name:text("Grade ${grade}"):visible`);
    await tap(page, 1, grade === 5 ? "black" : "draw");
  }

  await goTo(page, "records");
  await drop(page, { "a.txt": "game: omok\nblack: 예시 🙂\nwhite: Sample B\nh8 i9" });
  await page.click("#games tbody tr");
  await choose(page, "review-tab", "notes");
  await page.fill("#note", "An old note");
  await page.waitForSelector('#comment:text("An old note")', { state: "attached" });
  const study = new URL(page.url()).hash;

  await goTo(page, "figure");
  for (const point of ["h8", "i9"]) {
    await click(page, point);
    await page.waitForSelector(`#block:has-text("${point}")`, { state: "attached" });
  }
  await page.check('#figure-options :text("No coordinates")');
  await page.fill("#caption", "An old figure");
  await page.waitForSelector('#block:has-text("An old figure")', { state: "attached" });

  await page.click("#figure [data-view=guide]");
  await drop(page, { "old.jpg": await photo(page) });
  await page.waitForSelector("#attachments button");
  await page.fill("#guide-text", "# An old guide\n\n![](old.jpg)");
  await page.frameLocator("#guide-preview").getByText("An old guide").waitFor();
  return study;
}

test("what the last release stored opens as documents", NEEDS_RELEASE, async (t) => {
  const place = scratch(t);
  const program = join(place.folder, "released");
  execFileSync("zstd", ["-qd", RELEASE, "-o", program]);
  chmodSync(program, 0o755);
  const old = await runServer(t, place, [], 0, program);
  const page = await visit(t, old, "");
  const study = await fillWithRelease(page);
  await old.stop();
  // The static page of that release kept the same log in the browser.
  if (SITE) await storedLog(page, place.read(LOG));

  const { port } = new URL(old.url);
  const host = await (SITE ? hostSite(t, place, SITE, port) : runServer(t, place, [], port));
  await page.goto(`${host.url}#home`);
  await loaded(page);
  const all = ["Grade 5", "Grade 6", "An old guide", "An old figure", "예시 🙂 – Sample B"];
  await lists(page, all);
  const openDocument = async (name) => (
    await goTo(page, "home"),
    page.click(`#documents b:text-is("${name}")`)
  );
  await openDocument("Grade 5");
  await pressed(page, 1, "black");
  await openDocument("Grade 6");
  await pressed(page, 1, "draw");
  await page.click("#doc-undo");
  await page.waitForSelector("#doc-undo:disabled");
  await openDocument("An old guide");
  await guideText(page, /old\.jpg/);
  await preview(page).locator('img[src^="data:image/jpeg"]').waitFor();
  await openDocument("An old figure");
  await page.waitForSelector('#block:has-text("--no-coordinates"):has-text("h8 i9")', {
    state: "attached",
  });
  await page.click("#doc-undo");
  await page.waitForSelector('#block:has-text("i9")', { state: "detached" });
  await goTo(page, "play");
  await reach(page, 1);
  await goTo(page, "records");
  assert.match(
    place.read((await download({ ...place, page }, "#convert", "text")).name).toString(),
    /An old note/,
  );
  await page.goto(host.url + study);
  await page.waitForFunction(() => document.getElementById("note").value === "An old note");
  await page.goto(`${host.url}#home`);
  await page.reload();
  await loaded(page);
  await lists(page, all);
});
