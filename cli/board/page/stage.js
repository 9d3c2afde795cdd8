// The place where a board stands: it picks the one for the game, and announces what happens on it.
import { AlkkagiBoard } from "./alkkagi_board.js";
import { html, svg } from "./dom.js";
import { GridBoard } from "./grid_board.js";
import { say, word } from "./words.js";

const BANNER_MILLISECONDS = 1800;

/** @param {Scene} scene */
function announcements(scene) {
  const lines = [say(scene.call), scene.step.action === "timeout" ? word("timeUp") : ""];
  if (scene.kind === "alkkagi" && !scene.result) {
    lines.push(
      scene.step.rematch ? word("rematch") : "",
      scene.set_winner ? word("takesSet", word(scene.set_winner)) : "",
    );
  }
  return [...lines, say(scene.result)].filter(Boolean);
}

export class Stage {
  #host;
  #onMove;
  #banner = html("div", { class: "banner", hidden: "" });
  #bannerTimer = 0;
  /** @type {{name: string, picture: SVGSVGElement, board: Board<Scene>} | null} */
  #set = null;

  /** @param {HTMLElement} host @param {(event: string) => void} onMove Gets the text notation. */
  constructor(host, onMove) {
    this.#host = host;
    this.#onMove = onMove;
  }

  /** @param {Scene} scene @param {Showing} showing @param {() => void} onRest */
  async show(scene, showing, onRest = () => {}) {
    const name = `${scene.kind} ${scene.size}`;
    if (this.#set?.name !== name) this.#set = { name, ...this.#build(scene) };
    this.#set.picture.classList.toggle("active", showing.active);
    this.#set.picture.ariaLabel = word(scene.kind);
    if (!showing.animated) this.#banner.hidden = true;
    await this.#set.board.show(scene, showing, () => {
      if (showing.animated) this.#announce(announcements(scene));
      onRest();
    });
  }

  focus() {
    this.#set?.picture.focus({ preventScroll: true });
  }

  /** Whether the keys are the board's: it was reached or last used without a pointer. */
  get hasKeys() {
    return this.#set?.picture.matches(".keyed:focus") ?? false;
  }

  /** @param {Scene} scene */
  #build(scene) {
    const picture = svg("svg", { class: `board ${scene.kind}`, tabindex: 0, role: "application" });
    picture.addEventListener("keyup", ({ key }) => key === "Tab" && picture.classList.add("keyed"));
    picture.addEventListener(
      "keydown",
      ({ key }) => key.startsWith("Arrow") && picture.classList.add("keyed"),
    );
    picture.addEventListener("pointerdown", () => picture.classList.remove("keyed"));
    this.#host.replaceChildren(picture, this.#banner);
    const board =
      scene.kind === "alkkagi"
        ? new AlkkagiBoard(picture, scene, this.#onMove)
        : new GridBoard(picture, scene, this.#onMove);
    return { picture, board };
  }

  /** @param {string[]} lines */
  #announce(lines) {
    if (lines.length === 0) return;
    this.#banner.replaceChildren(...lines.map((line) => html("div", {}, line)));
    // It keeps clear of the stones that it is about.
    const [board, last] = [this.#host, this.#host.querySelector(".last")].map((it) =>
      it?.getBoundingClientRect(),
    );
    this.#banner.style.top =
      !board || !last ? "" : last.y < board.y + board.height / 2 ? "80%" : "8%";
    this.#banner.hidden = false;
    clearTimeout(this.#bannerTimer);
    this.#bannerTimer = setTimeout(() => (this.#banner.hidden = true), BANNER_MILLISECONDS);
  }
}
