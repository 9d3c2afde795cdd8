import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import {
  anotherTab,
  choose,
  click,
  download,
  drop,
  goTo,
  guideText,
  lists,
  open,
  photo,
  preview,
  screenshot,
  textOfPdf,
} from "./harness.js";

const tool = (page, name) => page.click(`[data-tool=${name}]`);
const hasBlock = (page, pattern) =>
  page.waitForFunction((it) => it.test(document.getElementById("block").textContent), pattern);

function select(page, words, isCaretAfter = false) {
  const find = (area, [wanted, collapses]) => {
    const end = area.value.indexOf(wanted) + wanted.length;
    area.focus();
    area.setSelectionRange(collapses ? end : end - wanted.length, end);
  };
  return page.$eval("#guide-text", find, [words, isCaretAfter]);
}

test("a guide is written with buttons and Enter alone", async (t) => {
  const { page } = await open(t, "#guide");
  await page.click("#guide-text");
  await page.keyboard.type("Corners");
  await tool(page, "title");
  await page.keyboard.type("\nTake a corner early.\n");
  await tool(page, "numbered");
  await page.keyboard.type("Look\nWait\n\nThe end");
  await select(page, "a corner ");
  await tool(page, "bold");
  await select(page, "early");
  for (let times = 0; times < 3; ++times) await tool(page, "italic");
  assert.equal(
    await page.inputValue("#guide-text"),
    "# Corners\n\nTake **a corner** *early*.\n\n1. Look\n2. Wait\n\nThe end",
  );
  await select(page, "The end", true);
  await page.click("#guide-figure");
  await click(page, "h8");
  await page.fill("#caption", "The centre");
  await page.click("#to-guide");
  await guideText(page, /The end\n\n```bokgi --caption "The centre"\n[^`]*h8\n```/);
  await page.keyboard.type("After");
  await guideText(page, /```\n\nAfter/);
  await select(page, "*early*", true);
  await page.click("#guide-reference");
  await page.click("dialog .picks button");
  await preview(page).locator('a:text("Figure 1")').waitFor();
  await screenshot(page, "guide-written");
  // The figure was made for the guide, and is no document of its own.
  await goTo(page, "home");
  await lists(page, ["Corners"]);
});

test("Ctrl+Z undoes the last change, whatever made it", async (t) => {
  const { page } = await open(t, "#guide");
  await page.fill("#guide-text", "one two three");
  await select(page, "two ");
  await page.keyboard.press("Backspace");
  await select(page, "three");
  await tool(page, "bold");
  await guideText(page, /^one \*\*three\*\*$/);
  for (const [keys, text] of [
    ["Control+z", /^one three$/],
    ["Control+z", /^one two three$/],
    ["Control+Shift+z", /^one three$/],
  ]) {
    await page.keyboard.press(keys);
    await guideText(page, text);
  }
});

test("photos go in at the caret under any name, and fit the column in every form", async (t) => {
  const bench = await open(t, "#guide");
  const { page } = bench;
  await page.fill("#guide-text", "# 소풍\n\nBefore. After.");
  await select(page, "Before.", true);
  const [teal, pink] = [await photo(page, "teal"), await photo(page, "pink")];
  await page.setInputFiles("#guide-photo", {
    name: "우리 반 #1 (100%).JPG".normalize("NFD"),
    mimeType: "image/jpeg",
    buffer: teal,
  });
  await guideText(page, /Before\.\n\n!\[\]\(우리_반_1_100\.jpg\)\n\nAfter\./);
  const paste = (area, bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(
      new File([Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0))], "우리 반 1 100"),
    );
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  };
  await page.$eval("#guide-text", paste, pink.toString("base64"));
  await guideText(page, /100\.jpg\)\n\n!\[\]\(우리_반_1_100-2\.jpg\)\n\nAfter/);
  await preview(page).locator("img >> nth=1").waitFor();
  const handout = await download(bench, "#guide-download", "handout");
  assert.equal(handout.note.trim(), handout.name);
  assert.match(textOfPdf(bench, handout.name), /^소풍[^\f]*After\.[^\f]*\f$/);
  const blog = await download(bench, "#guide-download", "blog");
  const post = execFileSync(
    "python3",
    [
      "-c",
      "import sys, zipfile; sys.stdout.buffer.write(zipfile.ZipFile(sys.argv[1]).read('guide.html'))",
      blog.name,
    ],
    { cwd: bench.folder },
  );
  // 800 pixels tall, at three to four.
  assert.deepEqual(String(post).match(/width="\d+"/g), ['width="600"', 'width="600"']);

  const source = await download(bench, "#guide-download", "source");
  const { page: other } = await open(t);
  await drop(other, { [source.name]: bench.read(source.name) });
  await preview(other).locator('img[src^="data:image/jpeg"] >> nth=1').waitFor();
  assert.equal(await other.inputValue("#guide-text"), `${await page.inputValue("#guide-text")}\n`);
});

test("a photo's chip discards nothing, and a missing image is a problem until it is attached", async (t) => {
  const { page } = await open(t, "#guide");
  await page.fill("#guide-text", "Text\n\n![](<my photo.jpg>)");
  await page.waitForSelector('#guide-problems li:has-text("my photo.jpg"):has-text("Line 3")');
  await drop(page, { "my photo.jpg": await photo(page) });
  await page.waitForSelector("#guide-problems li", { state: "detached" });
  await page.click(".attachment button >> nth=0");
  await preview(page).locator('img[src^="data:"] >> nth=1').waitFor();
  await page.click(".attachment button >> nth=1");
  await guideText(page, /^Text\s*$/);
  // It is still this guide that the photo comes back to.
  await page.click("#doc-new");
  await guideText(page, /^$/);
  await page.click("#toast button");
  await page.goBack();
  await preview(page).locator('img[src^="data:"] >> nth=1').waitFor();
});

test("a click on a figure opens it, and saving replaces that one alone", async (t) => {
  const { page } = await open(t, "#guide");
  const first = '```bokgi --name a --legal --caption "First"\ngame: othello\nf5\n```';
  await page.fill(
    "#guide-text",
    `See [@a].\n\n${first}\n\n\`\`\`bokgi --continue --beside\nd6\n\`\`\`\n`,
  );
  await preview(page).locator("figure >> nth=1").waitFor();
  const other = await anotherTab(page);
  await preview(page).locator("figure >> nth=0").click();
  await page.waitForSelector("[data-option=legal] input:checked");
  assert.equal(await page.inputValue("#caption"), "First");
  await click(page, "f6");
  await hasBlock(page, /f5 f6/);
  await other.press("#guide-text", "Control+Home");
  await other.keyboard.insertText("# Moved down\n\n");
  await preview(other).getByText("Moved down").waitFor();
  await page.click("#to-guide");
  const text = await guideText(page, /f5 f6/);
  assert.match(
    text,
    /^# Moved down\n\nSee \[@a\]\.\n\n```bokgi --name a --caption First --legal\n[^`]*f5 f6\n```\n\n```bokgi --beside\n[^`]*f5 d6\n```\n$/,
  );
});

test("Back from a guide's figure says that the guide lacks the change, and offers to save it", async (t) => {
  const { page } = await open(t, "#guide");
  await page.fill("#guide-text", "```bokgi\ngame: othello\nf5\n```\n");
  await preview(page).locator("figure").click();
  await hasBlock(page, /f5/);
  await click(page, "f6");
  await hasBlock(page, /f5 f6/);
  await page.goBack();
  await page.click('#toast button:text("Save into the guide")');
  await guideText(page, /f5 f6/);
});

test("a figure offers every option of render that says what to draw", async (t) => {
  const { page, bokgi } = await open(t, "#figure");
  const help = bokgi("render", "--help");
  const offered = new Set();
  for (const [game, board] of [
    ["othello", "Othello"],
    ["omok", "Omok 15×15"],
    ["alkkagi", "Alkkagi"],
  ]) {
    await page.click("#fresh summary");
    await page.click(`#fresh button:text-is("${board}")`);
    await page.waitForSelector(`#figure .board.${game}`);
    for (const name of await page.$$eval("[data-option]", (all) =>
      all.map((it) => it.dataset.option),
    ))
      offered.add(name);
  }
  const drawing = help.slice(
    help.indexOf("Any game:"),
    help.indexOf("\n\n", help.indexOf("Alkkagi:")),
  );
  const listed = [...drawing.matchAll(/^ {2}--([\w-]+)/gm)].map(([, name]) => name);
  assert.ok(listed.length > 30);
  assert.deepEqual([...offered].sort(), listed.sort());
});

test("a move's flips and a false three are drawn, and quick clicks on Undo all count", async (t) => {
  const { page } = await open(t, "#figure");
  // Black's three on row 8 is hemmed in by f8 and l8.
  for (const point of ["h8", "f8", "i8", "l8", "j8"]) {
    await click(page, point);
    await hasBlock(page, new RegExp(point));
  }
  await page.check("[data-option=false-threes] input");
  await hasBlock(page, /--false-threes/);
  assert.equal(await page.textContent("#drawn-note"), "");
  await page.click("#all-options summary");
  await screenshot(page, "figure-options");
  await page.click("#doc-undo", { clickCount: 3 });
  await hasBlock(page, /bokgi\n[^]*h8 f8 i8\n/);
  await page.click("#fresh summary");
  await page.click('#fresh button:text-is("Othello")');
  await page.waitForSelector("#figure .board.othello");
  await choose(page, "tool", "toolPreview");
  await click(page, "f5");
  await hasBlock(page, /bokgi --preview f5\ngame: othello\n```/);
  await screenshot(page, "figure-flips");
});
