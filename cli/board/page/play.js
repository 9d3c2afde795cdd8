// Playing: sends what the player does, and shows the table that comes back.
import { api, attempt } from "./api.js";
import { byId, byIdAs, html } from "./dom.js";
import { showExports } from "./exports.js";
import { showClock, showPlayers } from "./players.js";
import { chosenHeader, listenToSetup, showSetup } from "./setup.js";
import { Stage } from "./stage.js";
import { say, word } from "./words.js";

const RETRY_SECONDS = 3;

/** @param {Side} side */
const opponent = (side) => (side === "black" ? "white" : "black");

export class PlayView {
  #stage = new Stage(byId("play-stage"), (event) => this.#play(event));
  #table;
  #sentAt = performance.now();
  #isChoosing;
  #isResigning = false;
  /** Requests wait their turn here, so that one shot comes to rest before the next is shown. */
  #queue = Promise.resolve();
  #timer = 0;

  /** @param {Table} table @param {(text: string) => void} review */
  constructor(table, review) {
    this.#table = table;
    this.#isChoosing = !table.game;
    listenToSetup(
      () => this.#showSetup(),
      (query) => this.#begin(query),
    );
    byId("new").addEventListener("click", () => this.#choose(true));
    byId("back").addEventListener("click", () => this.#choose(false));
    byId("undo").addEventListener("click", () => this.#play("undo"));
    // The second half of a double click is no confirmation.
    byId("resign").addEventListener("click", ({ detail }) => detail < 2 && this.#resign());
    // Another tab may have moved.
    window.addEventListener("focus", () => this.#request(() => this.#tableIfChanged()));
    byId("resign").addEventListener("blur", () => this.#offerToResign(false));
    byId("go-over").addEventListener("click", () => review(this.#table.game?.text ?? ""));
  }

  async show() {
    await (this.#isChoosing ? this.#showSetup() : this.#showGame(false));
    if (!this.#isChoosing) this.#stage.focus();
  }

  /** @param {boolean} isChoosing */
  #choose(isChoosing) {
    this.#isChoosing = isChoosing;
    return this.show();
  }

  async #showSetup() {
    this.#showPanel();
    showSetup();
    byId("play-players").replaceChildren();
    byId("back").hidden = !this.#table.game;
    byId("log-name").textContent = word("recordedIn", this.#table.log);
    const header = () =>
      Object.entries(chosenHeader())
        .map((pair) => pair.join(": "))
        .join("\n");
    const asked = header();
    const line = await attempt(api.line({}, asked));
    if (line && this.#isChoosing && asked === header())
      await this.#stage.show(line.scenes[0], { active: false });
  }

  #showPanel() {
    byId("setup").hidden = !this.#isChoosing;
    byId("sitting").hidden = this.#isChoosing;
  }

  /** @param {import("./api.js").Query} query */
  #begin(query) {
    this.#queue = this.#queue.then(async () => {
      const table = await attempt(api.begin(query));
      if (!table) return;
      this.#take(table);
      await this.#choose(false);
      window.scrollTo(0, 0);
    });
  }

  /** @param {string} event */
  #play(event) {
    const { game } = this.#table;
    if (!game) return;
    // A second click on a board that has not answered yet is not a move for the next player.
    this.#request(async () => (this.#table.game === game ? api.play(game, event) : this.#table));
    this.#stage.focus();
  }

  /** @param {() => Promise<Table>} ask */
  #request(ask) {
    this.#queue = this.#queue.then(async () => {
      const table = (await attempt(ask())) ?? (await attempt(api.table()));
      if (table === this.#table) return;
      if (!table) return this.#tickIn(RETRY_SECONDS);
      const [before, after] = [this.#table.game, table.game];
      this.#take(table);
      if (!after) return this.#choose(true);
      if (this.#isChoosing) return;
      await this.#showGame(
        before?.serial === after.serial && after.scene.step.step === before.scene.step.step + 1,
      );
    });
  }

  async #tableIfChanged() {
    const table = await api.table();
    return table.game?.serial === this.#table.game?.serial &&
      table.game?.text === this.#table.game?.text
      ? this.#table
      : table;
  }

  /** @param {Table} table */
  #take(table) {
    this.#table = table;
    this.#sentAt = performance.now();
  }

  /** @param {number} seconds */
  #tickIn(seconds) {
    clearTimeout(this.#timer);
    // Out of sight nothing is played, so that nobody loses a match on the clock unawares.
    const tick = () => this.#isChoosing || byId("play").hidden || this.#request(api.tick);
    this.#timer = setTimeout(tick, 1000 * seconds);
  }

  /** @param {boolean} animated */
  async #showGame(animated) {
    const { game } = this.#table;
    if (!game) return;
    const { next } = game.scene.step;
    this.#showPanel();
    clearTimeout(this.#timer);
    if (game.due_in !== null)
      this.#tickIn(game.due_in - (performance.now() - this.#sentAt) / 1000 + 0.005);
    delete byId("play").dataset.step;
    const showing = {
      active: next !== null && next !== game.computer,
      animated,
      flipped: game.computer === "black",
    };
    await this.#stage.show(game.scene, showing, () => this.#showStanding(game));
    byId("play").dataset.step = String(game.scene.step.step);
  }

  /** Only once the stones rest, so that nothing gives the outcome away. @param {Sitting} game */
  #showStanding(game) {
    const { scene, computer } = game;
    const { next } = scene.step;
    showPlayers(
      byId("play-players"),
      computer ? { ...game, [opponent(computer)]: word("you") } : game,
      scene,
    );
    if (game.clock) showClock(byId("play-players"), game.clock, this.#sentAt);
    byId("status").textContent = !next
      ? say(scene.result)
      : next === computer
        ? word("thinking")
        : word("toPlay", word(next));
    byId("how").replaceChildren(
      ...(next
        ? [
            word(`${scene.kind}How`),
            html(
              "span",
              { class: "keys" },
              " ",
              word(scene.kind === "alkkagi" ? "aimKeys" : "gridKeys"),
            ),
          ]
        : []),
    );
    byId("story").replaceChildren(
      ...game.story
        .slice(1)
        .reverse()
        .map((line) => html("li", {}, say(line))),
    );
    this.#showButtons(game);
    showExports(byId("play-exports"), scene.kind, () => {
      const {
        text,
        scene: { kind, step },
      } = this.#table.game ?? game;
      return { kind, text, step: step.step };
    });
  }

  /** @param {Sitting} game */
  #showButtons({ scene, computer }) {
    const undo = byIdAs("undo", HTMLButtonElement);
    const isOver = scene.step.next === null;
    undo.hidden = scene.kind !== "omok" || !computer || isOver;
    if (scene.kind === "omok") {
      undo.textContent = word("undo", scene.undos);
      undo.disabled =
        scene.undos === 0 || scene.step.next === computer || Object.keys(scene.pieces).length < 2;
    }
    byId("resign").hidden = isOver;
    byId("go-over").hidden = !isOver;
    byId("new").classList.toggle("primary", isOver);
    this.#offerToResign(false);
  }

  /** @param {boolean} isResigning */
  #offerToResign(isResigning) {
    this.#isResigning = isResigning;
    byId("resign").textContent = word(isResigning ? "reallyResign" : "resign");
    byId("resign").classList.toggle("danger", isResigning);
  }

  #resign() {
    if (!this.#isResigning) return this.#offerToResign(true);
    const { computer, scene } = this.#table.game ?? {};
    this.#play(`resign ${computer ? opponent(computer) : scene?.step.next}`);
  }
}
