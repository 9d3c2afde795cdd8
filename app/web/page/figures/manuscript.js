// The guide that is being written, and the files that it names.
import { go } from "../router.js";
import { load, save } from "../store.js";
import { word } from "../words.js";

class Manuscript {
  kept = {
    /** Null until the user writes, so that the sample follows the language. @type {string | null} */
    text: null,
    /** Where the user last was in it. */
    caret: Infinity,
    theme: "screen",
    /** @type {NamedFile[]} */
    attachments: [],
  };

  get text() {
    return this.kept.text ?? word("sampleGuide");
  }

  /** As the service takes them: the guide first. @returns {NamedFile[]} */
  get files() {
    return [{ name: "guide.md", content: new Blob([this.text]) }, ...this.kept.attachments];
  }

  get words() {
    return ["--theme", this.kept.theme];
  }

  async load() {
    this.kept = await load("guide", this.kept);
  }

  /** @param {Partial<Manuscript["kept"]>} changes */
  set(changes) {
    return save("guide", (this.kept = { ...this.kept, ...changes }));
  }
}

export const manuscript = new Manuscript();

/** The end of the paragraph or block that holds a place. @param {string} text @param {number} place */
function gapAfter(text, place) {
  for (const { index } of text.matchAll(/\n\n/g)) {
    const fences = text.slice(0, index).match(/^(```|~~~)/gm) ?? [];
    if (index >= place - 1 && fences.length % 2 === 0) return index;
  }
  return text.length;
}

/** @param {string} block */
export async function addToGuide(block) {
  await manuscript.load();
  const { text } = manuscript;
  const gap = gapAfter(text, manuscript.kept.caret);
  const before = `${text.slice(0, gap).trimEnd()}\n\n${block}\n`.trimStart();
  await manuscript.set({ text: before + text.slice(gap).trimStart(), caret: before.length - 1 });
  go("guide");
}
