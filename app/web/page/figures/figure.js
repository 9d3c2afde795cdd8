// Making a figure: the board that it is set up on, and the tools for that.
import { MarkTool } from "../boards/mark_tool.js";
import { Stage } from "../boards/stage.js";
import { button, byId, byIdAs, choices, html, menu, onClick, refill } from "../dom.js";
import { emptyBoards } from "../review/start.js";
import { onSavedElsewhere } from "../store.js";
import { named, word } from "../words.js";
import { Proof } from "./preview.js";
import { sketch } from "./sketch.js";

const SHOTS = /** @type {const} */ ([
  "best",
  "tteok",
  "kkwaek",
  "nongae",
  "ilta-ipi",
  "ilta-sampi",
  "byeongsal",
]);

/** A menu that acts only when its button is pressed, since arrow keys choose as they pass.
 * @param {string} label @param {[string, string][]} options @param {(value: string) => unknown} act */
function actionMenu(label, options, act) {
  const list = html("div", { class: "popup" });
  const folder = html(
    "details",
    { class: "actions" },
    html("summary", { class: "button", "data-key": label }, label),
    list,
  );
  for (const [value, text] of options) {
    const choose = () => {
      folder.open = false;
      act(value);
    };
    list.append(button(text, choose));
  }
  folder.addEventListener("keydown", ({ key }) => key === "Escape" && (folder.open = false));
  return folder;
}

/** @implements {View} */
export class FigureView {
  #stage = new Stage(
    byId("figure-stage"),
    (event) => this.#play(event),
    (place) => this.#pick(place),
  );
  #marker = new MarkTool(byId("figure-marks"));
  #proof = new Proof();
  #tool = "toolPlay";

  constructor() {
    onSavedElsewhere((key) => key === "figure" && !byId("figure").hidden && this.show());
    onClick("figure-undo", () => sketch.undo().then(() => this.#showAll(false)));
  }

  async show() {
    await sketch.load();
    const tools = /** @type {const} */ ([
      "toolPlay",
      "black",
      "white",
      "toolErase",
      "toolMark",
    ]).map(named);
    const choose = (/** @type {string} */ tool) => {
      this.#tool = tool;
      this.#showBoard(false);
    };
    refill(byId("tools"), choices("tool", tools, this.#tool, choose));
    refill(
      byId("fresh"),
      actionMenu(word("startAfresh"), emptyBoards(), (text) => this.#startAfresh(text)),
    );
    this.#marker.show();
    this.#showAll(false);
  }

  hide() {
    this.#proof.rest();
  }

  /** @param {string} text */
  async #startAfresh(text) {
    if (await sketch.edit({ text, step: 0 })) await sketch.set({ caption: "" });
    this.#tool = "toolPlay";
    await this.show();
  }

  /** @param {object} change */
  async #edit(change) {
    const worked = await sketch.edit(change);
    this.#showAll(worked && "play" in change);
  }

  /** @param {string} event */
  #play(event) {
    return this.#edit({ play: event, extends: true });
  }

  /** @param {string} place */
  #pick(place) {
    const { scene } = sketch;
    if (!scene) return;
    if (this.#tool === "toolMark") {
      const mark = this.#marker.markAt(place, scene.marks);
      return mark ? this.#edit({ mark }) : this.#stage.hint(this.#marker.hints);
    }
    const isThere =
      scene.kind === "alkkagi" ? place in scene.step.stones : scene.pieces[place] === this.#tool;
    this.#edit({ put: place, side: this.#tool === "toolErase" || isThere ? "" : this.#tool });
  }

  /** @param {boolean} animated */
  #showAll(animated) {
    byIdAs("figure-undo", HTMLButtonElement).disabled = sketch.kept.past.length === 0;
    this.#showBoard(animated);
    if (sketch.scene) this.#proof.show(sketch.scene.kind);
  }

  /** @param {boolean} animated */
  #showBoard(animated) {
    const { scene } = sketch;
    if (!scene) return;
    byId("figure-marks").hidden = this.#tool !== "toolMark";
    refill(byId("tool-options"), ...this.#optionsOfTool(scene));
    this.#stage.show(scene, {
      active: scene.step.next !== null,
      picks: this.#tool !== "toolPlay",
      animated,
      lingers: true,
    });
    this.#stage.hint(this.#tool === "toolMark" ? this.#marker.hints : []);
  }

  /** @param {Scene} scene */
  #optionsOfTool({ kind, step: { next } }) {
    const hint = (/** @type {string} */ text) => html("span", { class: "hint" }, text);
    if (this.#tool === "toolMark") return [];
    if (this.#tool !== "toolPlay") {
      const clear =
        kind === "omok" ? [button(word("clearBoard"), () => this.#edit({ clear: true }))] : [];
      return [...clear, hint(word(this.#tool === "toolErase" ? "eraseHow" : "putHow"))];
    }
    if (!next) return [];
    /** @type {[string, string][]} */
    const sides = [
      ["black", word("toPlay", word("black"))],
      ["white", word("toPlay", word("white"))],
    ];
    const turn = menu(word("whoseTurn"), sides, next, (side) => this.#edit({ next: side }));
    if (kind !== "alkkagi") return [turn, hint(word(`${kind}How`))];
    const find = (/** @type {string} */ call) => {
      byId("tool-options").replaceChildren(hint(word("searching")));
      this.#play(`${next[0]} find ${call}`);
    };
    return [
      turn,
      actionMenu(
        word("askForShot"),
        SHOTS.map((it) => [it, word(`shot.${it}`)]),
        find,
      ),
      hint(word("alkkagiHow")),
    ];
  }
}
