// The figure as the library draws it, and the ways to take it along.
import { api, attempt, send } from "../api.js";
import { copy } from "../dialogs.js";
import { byId, byIdAs, checkbox, menu, onClick, refill, whenSettled } from "../dom.js";
import { offerDownload } from "../download.js";
import { fileName } from "../files.js";
import { HeavyTask } from "../scheduling.js";
import { pack } from "../parcel.js";
import { PICTURE_FORMATS, stemOf } from "../review/exports.js";
import { isWord, named, word } from "../words.js";
import { addToGuide } from "./manuscript.js";
import { sketch, switchesFor } from "./sketch.js";

/** @param {string} format @param {AbortSignal} [signal] */
const draw = (format, signal) => send("figure", { format }, pack(sketch.figure), signal);

/** @param {string} theme @param {(theme: string) => unknown} choose */
export const themeMenu = (theme, choose) =>
  menu(word("theme"), [named("screen"), named("print"), named("dark")], theme, choose);

function offerPicture() {
  const stem = fileName(sketch.kept.caption) || (sketch.line ? stemOf(sketch.line) : "figure");
  const offers = PICTURE_FORMATS.map((format) => ({
    key: format,
    label: word(`picture.${format}`),
    name: `${stem}.${format}`,
    make: (/** @type {AbortSignal} */ signal) => draw(format, signal),
  }));
  offerDownload(word("picture"), [[word("format"), offers]]);
}

export class Proof {
  #task = new HeavyTask("position");
  #image = byIdAs("drawn", HTMLImageElement);
  #caption = byIdAs("caption", HTMLInputElement);

  constructor() {
    const redraw = whenSettled(() => this.redraw());
    this.#caption.addEventListener("input", () => {
      sketch.set({ caption: this.#caption.value });
      redraw();
    });
    onClick("figure-download", offerPicture);
    onClick("figure-copy", () =>
      attempt(draw("png")).then((it) => it && copy(new Blob([it.content], { type: "image/png" }))),
    );
    onClick("block-copy", () => copy(byId("block").textContent ?? ""));
    onClick("to-guide", async () => {
      const made = await attempt(api.block(sketch.figure));
      if (made) await addToGuide(made.block);
    });
  }

  /** @param {Kind} kind */
  show(kind) {
    const { caption, switches, theme } = sketch.kept;
    if (this.#caption.value !== caption) this.#caption.value = caption;
    const boxes = switchesFor(kind).map((name) => {
      const key = [`show.${kind}.${name}`, `show.${name}`].find(isWord);
      return checkbox(key ? word(key) : name, switches.includes(name), (isOn) => {
        const others = sketch.kept.switches.filter((it) => it !== name);
        this.#set({ switches: isOn ? [...others, name] : others });
      });
    });
    refill(
      byId("figure-options"),
      ...boxes,
      themeMenu(theme, (it) => this.#set({ theme: it })),
    );
    this.redraw();
  }

  /** @param {Parameters<typeof sketch.set>[0]} changes */
  #set(changes) {
    sketch.set(changes);
    this.redraw();
  }

  /** @param {string} text @param {"warning" | "error"} tone */
  #tell(text, tone) {
    byId("drawn-note").textContent = text;
    byId("drawn-note").dataset.tone = tone;
    this.#image.classList.toggle("stale", tone === "error");
  }

  async redraw() {
    const drawing = this.#task.run((signal) =>
      Promise.all([draw("png", signal), api.block(sketch.figure)]),
    );
    const drawn = await attempt(drawing, (why) => this.#tell(why, "error"));
    if (!drawn) return;
    URL.revokeObjectURL(this.#image.src);
    this.#image.src = URL.createObjectURL(drawn[0].content);
    byId("block").textContent = drawn[1].block;
    this.#tell(drawn[0].note, "warning");
  }

  rest() {
    this.#task.cancel();
  }
}
