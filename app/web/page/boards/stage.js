// The place where a board stands: it picks the one for the game, and announces what happens on it.
import { html, svg } from "../dom.js";
import { isWord, say, word } from "../words.js";
import { AlkkagiBoard } from "./alkkagi_board.js";
import { GridBoard } from "./grid_board.js";
import { describePosition } from "./speech.js";

/** @param {Scene} scene */
function announcements(scene) {
  const lines = [say(scene.call), scene.step.action === "timeout" ? word("timeUp") : ""];
  if (scene.kind === "alkkagi" && !scene.result) {
    lines.push(
      scene.step.rematch ? word("emptyBoard") : "",
      scene.set_winner ? word("takesSet", word(scene.set_winner)) : "",
    );
  }
  return lines.filter(Boolean);
}

export class Stage {
  #host;
  /** @type {BoardListener} */
  #listener;
  #banner = html("div", { class: "banner" });
  #voice = html("p", { class: "unseen", "aria-live": "polite" });
  #description = html("p", { hidden: "" });
  /** @type {{name: string, picture: SVGSVGElement, board: Board<Scene>} | null} */
  #set = null;

  /**
   * @param {HTMLElement} host @param {(event: string) => void} play Gets the text notation.
   * @param {(place: string) => void} pick Is called in its place where a Showing `picks`.
   */
  constructor(host, play, pick = () => {}) {
    this.#host = host;
    this.#description.id = `${host.id}-position`;
    this.#listener = { play, pick, speak: (text) => (this.#voice.textContent = text) };
  }

  /** @param {Scene} scene @param {Showing} showing @param {() => void} onRest */
  async show(scene, showing, onRest = () => {}) {
    const name = JSON.stringify([scene.kind, scene.size, "measures" in scene && scene.measures]);
    if (this.#set?.name !== name) this.#set = { name, ...this.#build(scene) };
    this.#set.picture.classList.toggle("active", showing.active || showing.picks === true);
    this.#set.picture.ariaLabel = word("boardOf", word(scene.kind));
    this.#description.textContent = describePosition(scene);
    this.#banner.replaceChildren();
    await this.#set.board.show(scene, showing, () => {
      this.#announce(scene);
      if (showing.animated) this.#listener.speak(say(scene.commentary));
      onRest();
    });
  }

  /** @param {Hint[]} hints They stay until there are others. */
  hint(hints) {
    this.#set?.board.hint(hints);
  }

  focus() {
    this.#set?.picture.focus({ preventScroll: true });
  }

  /** @param {Scene} scene */
  #build(scene) {
    const picture = svg("svg", {
      class: `board ${scene.kind}`,
      tabindex: 0,
      role: "application",
      "aria-describedby": this.#description.id,
    });
    picture.addEventListener("keyup", ({ key }) => key === "Tab" && picture.classList.add("keyed"));
    picture.addEventListener(
      "keydown",
      ({ key }) => key.startsWith("Arrow") && picture.classList.add("keyed"),
    );
    picture.addEventListener("pointerdown", () => picture.classList.remove("keyed"));
    picture.addEventListener("dragstart", (event) => event.preventDefault());
    const strip = html("div", { class: "strip" }, this.#banner);
    this.#host.replaceChildren(strip, picture, this.#voice, this.#description);
    const board =
      scene.kind === "alkkagi"
        ? new AlkkagiBoard(picture, strip, scene, this.#listener)
        : new GridBoard(picture, scene, this.#listener);
    return { picture, board };
  }

  /** Above the board, for as long as the step is on it. @param {Scene} scene */
  #announce(scene) {
    const lines = announcements(scene);
    const meaning = `call.${scene.call_name}`;
    if (lines.length === 0) return;
    this.#banner.replaceChildren(
      html("b", {}, lines.join(" ")),
      ...(isWord(meaning) ? [html("span", {}, word(meaning))] : []),
    );
  }
}
