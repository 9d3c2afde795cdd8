// The moves of a game, with each variation under the move that it replaces.
import { button, html, refill } from "../dom.js";
import { word } from "../words.js";

/** More than so many at one place are folded away. The board shows them better. */
const SIBLINGS_SHOWN = 4;

export class MoveList {
  #study;
  #grades;
  #way;
  #owner;

  /** @param {import("./study.js").Study} study @param {Map<number, Grade>} grades By the steps of the game itself. */
  constructor(study, grades) {
    this.#study = study;
    this.#grades = grades;
    this.#way = study.way;
    this.#owner = study.owner;
  }

  /** @param {HTMLElement} host */
  showIn(host) {
    const scrolled = host.scrollTop;
    refill(host, ...this.#study.line.tree.slice(0, 1).flatMap((game) => this.#drawBranch(game)));
    host.scrollTop = scrolled;
    const current = host.querySelector("[aria-current]");
    // Unlike scrollIntoView, this leaves the page where it is.
    const top = current instanceof HTMLElement ? current.offsetTop : 0;
    if (top < scrolled || top > scrolled + host.clientHeight - 30)
      host.scrollTop = top - host.clientHeight / 2;
  }

  /** @param {Branch} branch @returns {(Node | string)[]} */
  #drawBranch(branch) {
    const children = this.#study.line.tree.filter(({ parent }) => parent === branch.variation);
    const after = (/** @type {number} */ step) =>
      this.#drawSiblings(children.filter(({ from }) => from === step));
    return [
      ...branch.moves.flatMap((_, index) => [
        this.#drawMove(branch, index),
        ...(branch.comments[index]
          ? [html("span", { class: "said-of-move" }, branch.comments[index])]
          : []),
        ...after(branch.from + index),
      ]),
      ...after(branch.from + branch.moves.length),
      ...(branch.is_cut ? ["…"] : []),
    ];
  }

  /** @param {Branch[]} siblings */
  #drawSiblings(siblings) {
    const draw = (/** @type {Branch} */ it) =>
      html("div", { class: "variation" }, ...this.#drawBranch(it));
    if (siblings.length <= SIBLINGS_SHOWN) return siblings.map(draw);
    const others = siblings.filter((it) => !this.#way.includes(it));
    const folded = html("details", {}, html("summary", {}, word("moreVariations", others.length)));
    folded.addEventListener("toggle", () => folded.append(...others.map(draw)), { once: true });
    return [folded, ...siblings.filter((it) => this.#way.includes(it)).map(draw)];
  }

  /** @param {Branch} branch @param {number} index */
  #drawMove({ variation, from, moves }, index) {
    const study = this.#study;
    const step = from + index + 1;
    const go = () =>
      variation === study.variation ? study.goTo(step) : study.enter(variation, step);
    // The arrow keys walk a line, so Tab stops only where one begins.
    const move = button(html("small", {}, String(step)), go, {
      "data-key": `${variation}:${step}`,
      tabindex: index === 0 ? 0 : -1,
    });
    move.append(` ${moves[index]}`);
    const grade = variation === 0 && this.#grades.get(step);
    if (grade) Object.assign(move, { className: grade, title: word(`grade.${grade}`) });
    if (variation === this.#owner && step === study.step) move.ariaCurrent = "step";
    return move;
  }
}
