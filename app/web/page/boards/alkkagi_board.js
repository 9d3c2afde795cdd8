// The Alkkagi board in motion: a shot, its outcome, and the aim of the next.
import { Aim } from "./aim.js";
import { drawAim, drawBoard, drawStone, drawTrails, sideOf } from "./alkkagi.js";
import { Camera } from "./camera.js";
import { button, html, pause, pointIn, svg } from "../dom.js";
import { LatestCall } from "../scheduling.js";
import { drawHints, drawMarks } from "./marks.js";
import { recall, remember } from "../memory.js";
import { durationOf, motionOf, resting, stonesAt } from "./motion.js";
import { describeStone } from "./speech.js";
import { Spot } from "./spot.js";
import { word } from "../words.js";

const SECONDS_BETWEEN_SETS = 1.5;

/** @implements {Board<AlkkagiScene>} */
export class AlkkagiBoard {
  #wood = svg("g");
  #stones = svg("g");
  #gauge = html("div", { class: "gauge", role: "meter", hidden: "" });
  #tilt = button("", () => this.#setView(!this.#camera.tilted, this.#camera.facing < 0));
  #source = html("span", { class: "hint reconstructed" });
  #picture;
  #scene;
  #camera;
  #aim;
  #spot;
  #active = false;
  #picks = false;
  /** @type {Hint[]} */
  #hints = [];
  /** @type {import("./alkkagi.js").Placed[]} */
  #placed = [];
  /** @type {"moving" | "rested" | "laid anew"} */
  #phase = "rested";
  #latest = new LatestCall();

  /** @param {SVGSVGElement} picture @param {HTMLElement} strip Above it. @param {AlkkagiScene} scene @param {BoardListener} listener */
  constructor(picture, strip, scene, listener) {
    this.#picture = picture;
    this.#scene = scene;
    this.#camera = new Camera(scene.measures.length, recall("tilted", true), false);
    const field = {
      measures: scene.measures,
      /** @type {import("./pointer_pull.js").PointAt} */
      pointAt: (on) => this.#camera.unproject(pointIn(picture, on)),
      redraw: () => this.#draw(),
    };
    this.#aim = new Aim(picture, {
      ...field,
      shooters: () => this.#shooters(),
      shoot: listener.play,
      onKey: () => listener.speak(this.#describeAim()),
    });
    this.#spot = new Spot(picture, {
      ...field,
      listener,
      stones: () => (this.#picks ? this.#placed : null),
    });
    this.#tilt.className = "tilt";
    picture.append(this.#wood, this.#stones);
    strip.append(this.#source, this.#gauge, this.#tilt);
  }

  /** @param {Hint[]} hints */
  hint(hints) {
    this.#hints = hints;
    this.#draw();
  }

  /** @param {AlkkagiScene} scene @param {Showing} showing @param {() => void} onRest */
  async show(scene, { active, animated, flipped = false, lingers, picks = false }, onRest) {
    const isOvertaken = this.#latest.begin();
    this.#aim.cancel();
    this.#scene = scene;
    this.#active = false;
    this.#picks = picks;
    this.#source.textContent = scene.step.reconstruction ? word("reconstructed") : "";
    this.#setView(this.#camera.tilted, flipped);
    const start = performance.now();
    for (
      let seconds = 0;
      animated && seconds < durationOf(scene.step);
      seconds = (performance.now() - start) / 1000
    ) {
      this.#place(stonesAt(scene.step, seconds), "moving");
      await new Promise(requestAnimationFrame);
      if (isOvertaken()) return;
    }
    onRest();
    const isLaidAnew = !scene.step.result && (scene.set_winner !== null || scene.step.rematch);
    if (isLaidAnew && lingers) return this.#place(resting(scene.step.stones), "rested");
    if (isLaidAnew && animated) {
      this.#place(resting(scene.step.stones), "rested");
      await pause(SECONDS_BETWEEN_SETS);
      if (isOvertaken()) return;
    }
    this.#active = active && !picks && !scene.is_watched;
    this.#place(resting(scene.standing), isLaidAnew ? "laid anew" : "rested");
  }

  /** @param {boolean} tilted @param {boolean} flipped */
  #setView(tilted, flipped) {
    remember("tilted", tilted);
    this.#camera = new Camera(this.#scene.measures.length, tilted, flipped);
    this.#tilt.textContent = word(tilted ? "flat" : "tilted");
    this.#picture.setAttribute("viewBox", this.#camera.viewBox);
    this.#wood.replaceChildren(...drawBoard(this.#camera, this.#scene));
    this.#draw();
  }

  #shooters() {
    const own = this.#placed.filter(
      ({ name }) => this.#active && sideOf(name) === this.#scene.step.next,
    );
    return own.sort((a, b) => this.#camera.facing * (a.at[0] - b.at[0]));
  }

  /** @param {import("./alkkagi.js").Placed[]} stones @param {"moving" | "rested" | "laid anew"} phase */
  #place(stones, phase) {
    this.#placed = stones;
    this.#phase = phase;
    this.#draw();
  }

  /** @param {string} place A stone or "x,y". */
  #locate(place) {
    if (!place) return null;
    const [x, y] = place.split(",").map(Number);
    const at = this.#placed.find(({ name }) => name === place)?.at ?? [x, y];
    return at.every(Number.isFinite) ? this.#camera.project(at) : null;
  }

  #draw() {
    const camera = this.#camera;
    const { step, measures, marks } = this.#scene;
    const { held, chosen } = this.#aim;
    const shooters = this.#shooters();
    const stuck = this.#phase === "rested" ? step.tteok.flat() : [];
    const stones = [...this.#placed]
      .sort((a, b) => camera.facing * (b.at[1] - a.at[1]))
      .map((stone) => {
        const ring = shooters.includes(stone) ? "ring" : stuck.includes(stone.name) ? "tteok" : "";
        const drawn = drawStone(camera, stone, measures.radius, ring);
        drawn.classList.toggle("chosen", stone === (held?.stone ?? chosen));
        return drawn;
      });
    this.#stones.replaceChildren(
      ...(this.#phase === "rested" && !held ? drawTrails(camera, motionOf(step).paths) : []),
      ...(held ? [drawAim(camera, held.stone.at, held.pull, held.isSlack)] : []),
      ...stones,
      ...(this.#phase === "rested" ? drawMarks(marks, (place) => this.#locate(place)) : []),
      ...(this.#phase === "rested" && !held
        ? drawHints(this.#hints, (place) => this.#locate(place))
        : []),
      ...(this.#picks
        ? [
            svg("circle", {
              class: "cursor",
              r: 0.6,
              transform: `translate(${camera.project(this.#spot.cursor)})`,
            }),
          ]
        : []),
    );
    this.#drawGauge();
  }

  get #percent() {
    const { held } = this.#aim;
    return !held || held.isSlack
      ? 0
      : Math.round((100 * Math.hypot(...held.pull)) / this.#scene.measures.full_pull);
  }

  #describeAim() {
    const { held, chosen } = this.#aim;
    if (!held) return chosen ? describeStone(chosen.name, chosen.at) : "";
    const degrees = (180 + (Math.atan2(held.pull[1], held.pull[0]) * 180) / Math.PI) % 360;
    return word("aiming", held.stone.name, degrees.toFixed(1), this.#percent);
  }

  #drawGauge() {
    const { held } = this.#aim;
    this.#gauge.hidden = !held;
    if (!held) return;
    const percent = this.#percent;
    this.#gauge.style.setProperty("--power", `${percent}%`);
    this.#gauge.ariaLabel = word("power");
    this.#gauge.ariaValueNow = String(percent);
    this.#gauge.replaceChildren(html("span", {}, held.isSlack ? word("cancel") : `${percent}%`));
  }
}
