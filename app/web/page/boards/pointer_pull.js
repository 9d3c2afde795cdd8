// One press of a mouse or a finger on a stone, and the pull that it has made.

/** @typedef {{clientX: number, clientY: number}} Screen */
/** @typedef {(on: Screen) => Pair} PointAt */

// In pixels. A finger slips, so it has to go further to begin a pull than to stay in one.
const DEAD_ZONE = { touch: 14, mouse: 5 };
const REST = { touch: 8, mouse: 0 };
const SCREEN_MARGIN = 6;
// A finger that leaves the glass faster than this, in pixels a millisecond, was scrolling.
const SWIPE_SPEED = 0.6;
const SWIPE_MILLISECONDS = 80;

/** @param {Pair} a @param {Pair} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Screen} a @param {Screen} b */
const pixelsApart = (a, b) => distance([a.clientX, a.clientY], [b.clientX, b.clientY]);

/** Where the line from one point through another leaves the window. @param {Screen} from @param {Screen} to */
function edgeBeyond(from, to) {
  const [dx, dy] = [to.clientX - from.clientX, to.clientY - from.clientY];
  /** @param {number} start @param {number} step @param {number} size */
  const times = (start, step, size) =>
    Math.abs(((step > 0 ? size - SCREEN_MARGIN : SCREEN_MARGIN) - start) / step);
  const least = Math.min(times(from.clientX, dx, innerWidth), times(from.clientY, dy, innerHeight));
  return { clientX: from.clientX + least * dx, clientY: from.clientY + least * dy };
}

export class PointerPull {
  #start;
  #pointAt;
  /** @type {"touch" | "mouse"} */
  #kind;
  #trail;
  #isWaiting;
  #hasBegun = false;

  /** @param {PointerEvent} start @param {PointAt} pointAt @param {boolean} isBeside The stone, rather than on it. */
  constructor(start, pointAt, isBeside) {
    this.#start = start;
    this.#pointAt = pointAt;
    this.#kind = start.pointerType === "touch" ? "touch" : "mouse";
    this.#trail = [start];
    this.#isWaiting = isBeside && this.#kind === "touch";
  }

  /** @param {PointerEvent} event */
  owns(event) {
    return event.pointerId === this.#start.pointerId;
  }

  /** A finger beside a stone takes it only by resting there first. @param {PointerEvent} event */
  isScrolling(event) {
    const HOLD_MILLISECONDS = 200;
    this.#isWaiting &&= event.timeStamp - this.#start.timeStamp < HOLD_MILLISECONDS;
    return this.#isWaiting && pixelsApart(event, this.#start) > REST.touch;
  }

  /** @param {PointerEvent} release */
  endsInSwipe(release) {
    const since = release.timeStamp - SWIPE_MILLISECONDS;
    const earlier = this.#trail.filter(({ timeStamp }) => timeStamp <= since).at(-1) ?? this.#start;
    const elapsed = Math.min(SWIPE_MILLISECONDS, release.timeStamp - this.#start.timeStamp);
    return this.#kind === "touch" && pixelsApart(earlier, release) > SWIPE_SPEED * elapsed;
  }

  /**
   * On the board, from where the press began. Null while it is only a slip.
   * @param {PointerEvent} event @param {number} full The longest pull. @returns {Pair | null}
   */
  follow(event, full) {
    this.#trail.push(event);
    const moved = pixelsApart(event, this.#start);
    this.#hasBegun ||= moved > DEAD_ZONE[this.#kind];
    if (!this.#hasBegun || moved <= REST[this.#kind]) return null;
    const [from, to] = [this.#pointAt(this.#start), this.#pointAt(event)];
    // Where the screen ends before a full pull does, its edge is full power.
    const gain = Math.max(1, full / distance(from, this.#pointAt(edgeBeyond(this.#start, event))));
    return [gain * (to[0] - from[0]), gain * (to[1] - from[1])];
  }
}
