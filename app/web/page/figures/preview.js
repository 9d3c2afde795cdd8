// The figure as the library draws it, and the ways to take it along.
import { api, attempt, send } from "../api.js";
import { copy, toast } from "../dialogs.js";
import { byId, byIdAs, onClick, whenSettled } from "../dom.js";
import { offerDownload } from "../download.js";
import { fileName } from "../files.js";
import { addToGuide, saveIntoGuide } from "../guides/figures.js";
import { pack } from "../parcel.js";
import { PICTURE_FORMATS, stemOf } from "../review/exports.js";
import { HeavyTask } from "../scheduling.js";
import { word } from "../words.js";
import { stepOf } from "../work/documents.js";
import { OptionForm } from "./options.js";
import { asWorded, setOption } from "./sketch.js";

/** @typedef {import("./sketch.js").Sketch} Sketch */

/** @param {object} figure @param {string} format @param {AbortSignal} [signal] */
const draw = (figure, format, signal) => send("figure", { format }, pack(figure), signal);

/** @param {Sketch} sketch */
async function offerPicture(sketch) {
  await attempt(sketch.settled());
  const figure = asWorded(sketch);
  const stem =
    fileName(sketch.heading.name || (sketch.content.summary.title ?? "")) || stemOf(sketch.shown);
  const offers = PICTURE_FORMATS.map((format) => ({
    key: format,
    label: word(`picture.${format}`),
    name: `${stem}.${format}`,
    make: (/** @type {AbortSignal} */ signal) => draw(figure, format, signal),
  }));
  offerDownload(word("picture"), [[word("format"), offers]]);
}

/** @param {Sketch} sketch */
async function pngOf(sketch) {
  await sketch.settled();
  return (await draw(asWorded(sketch), "png")).content;
}

export class Proof {
  /** @type {Sketch | null} */
  #sketch = null;
  #savedStep = "";
  #task = new HeavyTask("position");
  #image = byIdAs("drawn", HTMLImageElement);
  #caption = byIdAs("caption", HTMLInputElement);
  #redrawSoon = whenSettled(() => this.#redraw(), 80);
  #form = new OptionForm(
    { usual: byId("figure-options"), more: byId("more-options") },
    (name, values, isTyped) => this.#set(name, () => values, isTyped),
  );

  constructor() {
    this.#caption.addEventListener("input", () => {
      const { value } = this.#caption;
      this.#set(
        "caption",
        ([, ...others]) => (value.trim() || others.length > 0 ? [value, ...others] : []),
        true,
      );
    });
    /** @param {string} id @param {(sketch: Sketch) => unknown} act */
    const onSketch = (id, act) => onClick(id, () => this.#sketch && act(this.#sketch));
    onSketch("figure-download", offerPicture);
    onSketch("figure-copy", (sketch) => copy("image/png", pngOf(sketch)));
    onSketch("to-guide", (sketch) => {
      this.#savedStep = stepOf(sketch.heading);
      return attempt(sketch.heading.origin.target ? saveIntoGuide(sketch) : addToGuide(sketch));
    });
    onClick("block-copy", () =>
      copy("text/plain", Promise.resolve(byId("block").textContent ?? "")),
    );
    window.addEventListener("online", () => this.#redraw());
  }

  /** @param {Sketch} sketch @param {boolean} isOwnChange */
  show(sketch, isOwnChange) {
    this.#sketch = sketch;
    const { content, shown, heading } = sketch;
    if (!isOwnChange || document.activeElement !== this.#caption)
      this.#caption.value = content.options.caption?.[0] ?? "";
    if (shown.kind) this.#form.show(shown.kind, content.options, isOwnChange);
    const { target } = heading.origin;
    byId("to-guide").textContent = word(target ? "saveIntoGuide" : "addToGuide");
    byId("to-guide").classList.toggle("primary", Boolean(target));
    byId("figure-download").classList.toggle("primary", !target);
    byId("back-to-guide").hidden = !target;
    byId("back-to-guide").setAttribute("href", `#guide?id=${target?.guide}`);
    this.#redrawSoon();
  }

  /** @param {string} name @param {(values: string[]) => string[]} change */
  #set(name, change, isTyped = false) {
    if (this.#sketch)
      attempt(setOption(this.#sketch, name, change, isTyped ? name : ""), (why) =>
        this.#tell(why, "error"),
      );
  }

  /** @param {string} text @param {"warning" | "error"} tone */
  #tell(text, tone) {
    byId("drawn-note").textContent = text;
    byId("drawn-note").dataset.tone = tone;
    this.#image.classList.toggle("stale", tone === "error");
  }

  async #redraw() {
    if (!this.#sketch) return;
    const figure = asWorded(this.#sketch);
    const drawing = this.#task.run((signal) =>
      Promise.all([draw(figure, "png", signal), api.block(figure)]),
    );
    const drawn = await attempt(drawing, (why) => this.#tell(why, "error"));
    if (!drawn) return;
    URL.revokeObjectURL(this.#image.src);
    this.#image.src = URL.createObjectURL(drawn[0].content);
    byId("block").textContent = drawn[1].block;
    this.#tell(drawn[0].note, "warning");
  }

  /** The browser's Back leaves a guide's figure without saving it. */
  rest() {
    const left = this.#sketch;
    if (
      left?.heading.origin.target &&
      left.heading.isListed &&
      stepOf(left.heading) !== this.#savedStep
    )
      toast(word("notInGuideYet"), [word("saveIntoGuide"), () => attempt(saveIntoGuide(left))]);
    this.#sketch = null;
    this.#task.cancel();
    this.#image.removeAttribute("src");
  }
}
