// Asks for the analysis of the game, and of any position off it, and remembers the answers.
import { api, attempt } from "../api.js";
import { HeavyTask } from "../scheduling.js";

/** @typedef {import("./study.js").Study} Study */

/** Analyses by what they are of. One is asked for at a time, and a newer wish cancels it. */
class Answers {
  /** Null if the service could give none. @type {Map<string, Analysis | null>} */
  known = new Map();
  #asked = "";
  #task;
  #onAnswer;

  /** @param {HeavyTask} task @param {() => void} onAnswer */
  constructor(task, onAnswer) {
    this.#task = task;
    this.#onAnswer = onAnswer;
  }

  /** @param {string} key @param {Query} query @param {string} text */
  async want(key, query, text) {
    if (this.known.has(key) || key === this.#asked) return;
    this.#asked = key;
    const refused = () => this.known.set(key, null);
    const analysis = await attempt(
      this.#task.run((signal) => api.analysis(query, text, signal)),
      refused,
    );
    if (analysis) this.known.set(key, analysis);
    if (this.known.has(key)) this.#onAnswer();
  }

  /** What was cancelled or refused may be asked for again. */
  cancel() {
    for (const [key, analysis] of this.known) if (!analysis) this.known.delete(key);
    this.#asked = "";
    this.#task.cancel();
  }
}

/** Comments and variations leave it the same. @param {Study} study */
const gameKey = ({ id, document: { content } }) => `${id} ${content.edition}`;

/** @param {Study} study */
function positionKey({ id, scene, step }) {
  const pieces = scene?.kind === "alkkagi" ? scene.standing : scene?.pieces;
  return JSON.stringify([id, step, scene?.step.next, pieces]);
}

export class Advisor {
  #games;
  #positions;

  /** @param {() => void} onAnswer */
  constructor(onAnswer) {
    this.#games = new Answers(new HeavyTask("game"), onAnswer);
    this.#positions = new Answers(new HeavyTask("position"), onAnswer);
  }

  /** Undefined while it is being made. @param {Study} study */
  ofGame(study) {
    return this.#games.known.get(gameKey(study));
  }

  /** About the move to be played. @param {Study} study */
  ofPosition(study) {
    const own = this.#positions.known.get(positionKey(study));
    const inGame =
      study.owner === 0
        ? this.ofGame(study)?.turns.find(({ step }) => step === study.step)
        : undefined;
    return { turn: inGame ?? own?.turns.at(-1), suggestion: own?.suggestion ?? null };
  }

  /** @param {Study} study */
  consult(study) {
    if (!study.origin.isLibrary) this.#games.want(gameKey(study), {}, study.text);
    if (study.scene?.step.next && !this.ofPosition(study).turn?.line.length)
      this.#positions.want(positionKey(study), { step: study.step }, study.line.text);
  }

  /** @param {Study} study */
  tryAgain(study) {
    this.rest();
    this.consult(study);
  }

  rest() {
    this.#games.cancel();
    this.#positions.cancel();
  }
}
