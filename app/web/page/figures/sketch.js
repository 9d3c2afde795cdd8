// The figure that is being made: a game up to the step to draw, and how to draw it.
import { api, attempt } from "../api.js";
import { Queue } from "../scheduling.js";
import { go } from "../router.js";
import { load, save } from "../store.js";

const UNDOS = 100;

/** @type {Record<Kind, string[]>} */
const SWITCHES = {
  othello: [
    "numbers",
    "legal",
    "stable",
    "frontier",
    "corners",
    "values",
    "best-line",
    "no-coordinates",
  ],
  omok: ["numbers", "forbidden-labels", "threats", "best-line", "no-coordinates"],
  alkkagi: ["pull", "no-names", "no-banner", "coordinates"],
};

/** As `render` spells them. @param {Kind} kind */
export const switchesFor = (kind) => [...SWITCHES[kind], "crop=auto", "players"];

class Sketch {
  kept = {
    text: "game: omok\nsize: 15\n",
    caption: "",
    theme: "screen",
    /** @type {string[]} */
    switches: [],
    /** @type {string[]} */
    past: [],
  };
  /** @type {Line | undefined} */
  line;
  #queue = new Queue();

  get scene() {
    return this.line?.scenes.at(-1);
  }

  /** For the service, which draws it and writes its block. */
  get figure() {
    const { text, caption, theme, switches } = this.kept;
    const offered = this.scene ? switchesFor(this.scene.kind) : [];
    const words = switches
      .filter((it) => offered.includes(it))
      .flatMap((it) => `--${it}`.split("="));
    // Alkkagi's are lengths, which few readers need.
    if (offered.includes("coordinates") && !switches.includes("coordinates"))
      words.push("--no-coordinates");
    if (theme !== "screen") words.push("--theme", theme);
    if (caption.trim()) words.push("--caption", caption);
    return { text, words };
  }

  load() {
    return this.#queue.add(async () => {
      this.kept = await load("figure", this.kept);
      this.line = await attempt(api.line({}, this.kept.text));
    });
  }

  /** @param {Partial<Sketch["kept"]>} changes */
  set(changes) {
    return save("figure", (this.kept = { ...this.kept, ...changes }));
  }

  /** Whether it worked. @param {object} change As the service takes it, by default at the end of the game. */
  edit(change) {
    return this.#queue.add(async () => {
      const { text, past } = this.kept;
      const step = (this.line?.scenes.length ?? 1) - 1;
      const after = await attempt(api.edit({ text, variation: 0, step, ...change }));
      if (!after) return false;
      this.line = after.line;
      await this.set({ text: after.text, past: [...past, text].slice(-UNDOS) });
      return true;
    });
  }

  undo() {
    return this.#queue.add(async () => {
      const { past, text: now } = this.kept;
      const text = past.at(-1) ?? now;
      const line = await attempt(api.line({}, text));
      if (!line) return;
      this.line = line;
      await this.set({ text, past: past.slice(0, -1) });
    });
  }
}

export const sketch = new Sketch();

/** Undo brings back the figure before. @param {Place} place */
export async function figureFrom(place) {
  await sketch.load();
  if (await sketch.edit({ ...place, cut: true })) go("figure");
}
