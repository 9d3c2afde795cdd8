// Pulling a stone back and letting go, by mouse, finger or keys.

/** @typedef {import("./alkkagi.js").Placed} Placed */
/** @typedef {{stone: Placed, pull: Pair, isSlack: boolean}} Pull */
/**
 * @typedef {object} Field
 * @property {Measures} measures
 * @property {() => Placed[]} shooters Those that may be shot, from left to right on the screen.
 * @property {(event: PointerEvent) => Pair} pointAt On the board.
 * @property {() => void} redraw
 * @property {(event: string) => void} shoot
 */

const DEGREE = Math.PI / 180;

/** @param {Pair} a @param {Pair} b */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export class Aim {
  /** @type {Pull | null} */
  held = null;
  #field;
  #choice = 0;
  /** @type {{id: number, at: Pair} | null} */
  #press = null;

  /** @param {SVGSVGElement} picture @param {Field} field */
  constructor(picture, field) {
    this.#field = field;
    picture.addEventListener(
      "pointerdown",
      (event) => this.#grab(event) && picture.setPointerCapture(event.pointerId),
    );
    picture.addEventListener("pointermove", (event) => this.#drag(event));
    picture.addEventListener("pointerup", (event) => this.#drag(event) && this.#release());
    picture.addEventListener("pointercancel", () => this.cancel());
    picture.addEventListener("blur", () => this.cancel());
    picture.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
  }

  /** The stone that the keys are on. */
  get chosen() {
    const shooters = this.#field.shooters();
    return shooters.at(this.#choice % shooters.length);
  }

  cancel() {
    if (!this.held) return;
    this.held = this.#press = null;
    this.#field.redraw();
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    if (!event.isPrimary || event.button !== 0) return false;
    const at = this.#field.pointAt(event);
    const reach = this.#field.measures.radius * (event.pointerType === "touch" ? 3 : 1.6);
    const stone = this.#field
      .shooters()
      .sort((a, b) => distance(a.at, at) - distance(b.at, at))
      .at(0);
    if (!stone || distance(stone.at, at) > reach) return false;
    this.#press = { id: event.pointerId, at };
    this.#hold(stone, [0, 0], true);
    return true;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!this.held || this.#press?.id !== event.pointerId) return false;
    const at = this.#field.pointAt(event);
    const { stone } = this.held;
    // A press beside the centre is no pull until it has moved.
    this.#hold(
      stone,
      [at[0] - stone.at[0], at[1] - stone.at[1]],
      distance(at, this.#press.at) < this.#field.measures.least_pull,
    );
    return true;
  }

  /** @param {Placed} stone @param {Pair} pull @param {boolean} isUnmoved */
  #hold(stone, [x, y], isUnmoved) {
    const { least_pull: least, full_pull: full } = this.#field.measures;
    const length = Math.hypot(x, y);
    const share = length > full ? full / length : 1;
    this.held = { stone, pull: [x * share, y * share], isSlack: isUnmoved || length < least };
    this.#field.redraw();
  }

  #release() {
    const { held } = this;
    this.cancel();
    if (held && !held.isSlack)
      this.#field.shoot(`${held.stone.name} pull ${held.pull.map((value) => value.toFixed(4))}`);
  }

  /** @param {Placed} stone @param {number} angle Of the pull. @param {number} length */
  #holdAt(stone, angle, length) {
    const kept = Math.max(length, 0.5);
    this.#hold(stone, [kept * Math.cos(angle), kept * Math.sin(angle)], false);
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether it meant something. */
  #key({ key, shiftKey }) {
    const stone = this.held?.stone ?? this.chosen;
    const left = Number(key === "ArrowLeft") - Number(key === "ArrowRight");
    const up = Number(key === "ArrowUp") - Number(key === "ArrowDown");
    const confirms = key === "Enter" || key === " ";
    if (!stone || !(left || up || confirms || key === "Escape")) return false;
    if (key === "Escape") {
      this.cancel();
    } else if (this.held && confirms) {
      this.#release();
    } else if (this.held) {
      const [x, y] = this.held.pull;
      this.#holdAt(
        stone,
        Math.atan2(y, x) + left * DEGREE * (shiftKey ? 0.25 : 2),
        Math.hypot(x, y) + up * (shiftKey ? 0.05 : 0.25),
      );
    } else if (confirms) {
      this.#holdAt(stone, (stone.at[1] < this.#field.measures.length / 2 ? -90 : 90) * DEGREE, 3.5);
    } else {
      this.#choice += up - left;
      this.#field.redraw();
    }
    return true;
  }
}
