// What the toolbar does to a guide's Markdown. Each takes a text with its selection, and gives another.

/** @typedef {{text: string, from: number, to: number}} Draft */

const FENCE = /^[ \t>]*(`{3,}|~{3,})(.*)$/gm;
const LINE_START = /^\s*(#{1,6} +|[-*+] +|\d+[.)] +)/;

/** Each fenced block, from the start of its first line to the end of its last. @param {string} text */
export function fencesIn(text) {
  const fences = [];
  let open = null;
  for (const match of text.matchAll(FENCE)) {
    if (!open) {
      open = match;
    } else if (match[1].startsWith(open[1]) && !match[2].trim()) {
      fences.push({
        from: open.index,
        to: match.index + match[0].length,
        isFigure: /^\s*bokgi\b/.test(open[2]),
      });
      open = null;
    }
  }
  return open ? [...fences, { from: open.index, to: text.length, isFigure: false }] : fences;
}

/** The block that the selection reaches into. @param {Draft} draft */
export const fenceAt = ({ text, from, to }) =>
  fencesIn(text).find((it) => from <= it.to && to >= it.from);

/** @param {string} text @param {number} place */
const startOfLine = (text, place) => (place === 0 ? 0 : text.lastIndexOf("\n", place - 1) + 1);

/** @param {string} text @param {number} place */
const endOfLine = (text, place) => `${text}\n`.indexOf("\n", place);

/** With the caret after it. @param {Draft} draft @param {string} inserted @returns {Draft} */
export function withText({ text, from, to }, inserted) {
  const end = from + inserted.length;
  return { text: text.slice(0, from) + inserted + text.slice(to), from: end, to: end };
}

/** Gives the selected lines that start, or takes it away if they all have it. @param {Draft} draft @param {"# " | "## " | "- " | "1. "} start */
export function withLineStart({ text, from, to }, start) {
  const [first, last] = [startOfLine(text, from), endOfLine(text, to > from ? to - 1 : to)];
  const lines = text.slice(first, last).split("\n");
  const written = lines.length > 1 ? lines.filter((it) => it.trim()) : lines;
  const isOn = written.every((it) => it.replace(/^\d+\./, "1.").startsWith(start));
  const changed = written.map(
    (line, index) =>
      (isOn ? "" : start.replace("1", String(index + 1))) + line.replace(LINE_START, ""),
  );
  const isList = !isOn && !start.startsWith("#");
  return withText({ text, from: first, to: last }, changed.join(isList ? "\n" : "\n\n"));
}

/** @param {string} before @param {string} after @param {string} sign One star, or two. */
function isBetween(before, after, sign) {
  const stars = Math.min(
    before.match(/\**$/)?.[0].length ?? 0,
    after.match(/^\**/)?.[0].length ?? 0,
  );
  return sign.length === 1 ? stars % 2 === 1 : stars >= 2;
}

/** @param {Draft} draft @param {"*" | "**"} sign @param {string} sample For where nothing is selected. @returns {Draft} */
export function withEmphasis({ text, from, to }, sign, sample) {
  const selected = text.slice(from, to);
  if (selected.trim().includes("\n")) {
    const wrap = (/** @type {string} */ line) => {
      const start = line.match(LINE_START)?.[0] ?? "";
      return line.trim() ? `${start}${sign}${line.slice(start.length).trim()}${sign}` : line;
    };
    return withText({ text, from, to }, selected.split("\n").map(wrap).join("\n"));
  }
  // Markdown sees no emphasis that begins or ends with a space.
  const lineStart = from === startOfLine(text, from) ? (selected.match(LINE_START)?.[0] ?? "") : "";
  const start =
    from + lineStart.length + (selected.slice(lineStart.length).match(/^[\s*]*/)?.[0].length ?? 0);
  const end = Math.max(start, to - (selected.match(/[\s*]*$/)?.[0].length ?? 0));
  const [before, inner, after] = [
    text.slice(0, start),
    text.slice(start, end) || sample,
    text.slice(end),
  ];
  if (end > start && isBetween(before.slice(-3), after.slice(0, 3), sign)) {
    const bare = before.slice(0, -sign.length) + inner + after.slice(sign.length);
    return { text: bare, from: start - sign.length, to: end - sign.length };
  }
  const opened = start + sign.length;
  return { text: before + sign + inner + sign + after, from: opened, to: opened + inner.length };
}

/** Where a paragraph of its own can go, at the caret or as soon after it as may be. @param {string} text @param {number} caret */
export function gapAt(text, caret) {
  const fence = fenceAt({ text, from: caret, to: caret });
  if (fence) return caret === fence.from ? caret : fence.to;
  const start = startOfLine(text, caret);
  const line = text.slice(start, endOfLine(text, caret));
  if (line.startsWith("|")) return `${text}\n\n`.indexOf("\n\n", caret);
  const isWhole = LINE_START.test(line) || line.includes("](") || line.startsWith("<!--");
  return isWhole && caret > start ? endOfLine(text, caret) : caret;
}

/** Nothing that is selected is replaced. @param {Draft} draft @param {string} paragraph @returns {Draft} */
export function withParagraph({ text, to }, paragraph) {
  const gap = gapAt(text, to);
  const before = `${text.slice(0, gap).trimEnd()}\n\n${paragraph.trimEnd()}\n\n`.replace(
    /^\n+/,
    "",
  );
  const after = text.slice(gap).replace(/^ *\n*/, "");
  const caret = after ? before.length - 2 : before.length;
  return { text: before + after, from: caret, to: caret };
}

/** Enter begins a paragraph, or a list's next item. Null where a bare new line is right. @param {Draft} draft */
export function withEnter(draft) {
  const { text, from, to } = draft;
  const start = startOfLine(text, from);
  const before = text.slice(start, from);
  const fence = fenceAt(draft);
  if ((fence && (to < fence.to || !fence.isFigure)) || !before.trim() || before.startsWith("|"))
    return null;
  const [item, indent, sign] = before.match(/^(\s*)([-*+]|\d+[.)]) +/) ?? [];
  if (!item) return withText(draft, "\n\n");
  if (item === text.slice(start, endOfLine(text, to)))
    return withText({ text, from: start, to }, "\n");
  return withText(draft, `\n${indent}${sign.replace(/\d+/, (it) => String(Number(it) + 1))} `);
}

/** Where a text was changed: the end of what is new in it. @param {string} before @param {string} after */
export function endOfChange(before, after) {
  let [start, end] = [0, 0];
  const most = Math.min(before.length, after.length);
  while (start < most && before[start] === after[start]) ++start;
  while (end < most - start && before.at(-1 - end) === after.at(-1 - end)) ++end;
  return after.length - end;
}
