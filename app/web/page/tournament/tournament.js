// Running a tournament: which of its screens is shown, and each change to it.
import { attempt } from "../api.js";
import { confirmed, toast } from "../dialogs.js";
import { byId, byIdAs, choices, html, onClick, refill } from "../dom.js";
import { onChosen } from "../files.js";
import { addressOf, amend, go, route } from "../router.js";
import { onSavedElsewhere } from "../store.js";
import { named, say, word } from "../words.js";
import { Book, lastRound } from "./workbook.js";
import { Entries } from "./entries.js";
import { drawPlayers, drawStandings } from "./lists.js";
import { offerPaper, saveWorkbook } from "./paper.js";
import { drawProjector } from "./projector.js";
import { drawRound, noteOnDiscs } from "./results.js";

const TABS = /** @type {const} */ (["pairings", "standings", "players"]);

/** @param {Tournament | null} event */
const resultsIn = (event) => event?.games.filter(({ result }) => result).length ?? 0;

/** @implements {View} */
export class TournamentView {
  #book = new Book();
  #entries = new Entries((event) => this.#begin(event));

  constructor() {
    onClick("pair", () => this.#change({ pair: true }));
    onClick("event-undo", () => this.#await(this.#book.undo()));
    onClick("event-save", () => this.#book.event && saveWorkbook(this.#book.event));
    onClick(
      "event-print",
      () =>
        this.#book.event && offerPaper(this.#book.event, this.#round, this.#tab === "standings"),
    );
    onChosen("event-records", (files) => this.take(files));
    onSavedElsewhere(
      (key) => key === "tournament" && !byId("tournament").hidden && this.show(route().place),
    );
    const isProjecting = () => !byId("tournament").hidden && !byId("projector").hidden;
    window.addEventListener("resize", () => isProjecting() && this.#draw());
    window.addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && isProjecting() && go("tournament"),
    );
  }

  get #tab() {
    return TABS.find((it) => it === route().place.tab) ?? "pairings";
  }

  get #round() {
    const last = this.#book.event ? lastRound(this.#book.event) : 1;
    return Math.min(Number(route().place.round) || last, last);
  }

  /** @param {Record<string, string>} place */
  async show(place) {
    // Pairing has just said why it did what it did, and reading the workbook would not.
    if (place.fresh) amend("tournament", { fresh: "" });
    else await attempt(this.#book.load());
    this.#draw();
  }

  /** @param {NamedFile[]} files */
  async take(files) {
    if (!byId("entries").hidden) return this.#entries.open(files);
    const before = resultsIn(this.#book.event);
    if (await this.#await(this.#book.change({ records: true }, files)))
      toast(word("resultsAdded", resultsIn(this.#book.event) - before));
  }

  /** @param {Tournament} event */
  async #begin(event) {
    const fate = html("p", {}, word("replaceEventHow"));
    if (this.#book.event && !(await confirmed(word("replaceEvent"), word("goOn"), fate))) return;
    if (await attempt(this.#book.replace(event).then(() => true))) go("tournament", { fresh: 1 });
  }

  /** @param {object} change */
  async #change(change) {
    const asked = location.hash;
    const worked = await this.#await(this.#book.change(change));
    if (!worked || !("pair" in change) || location.hash !== asked) return;
    this.#move({ tab: "", round: "" });
    window.scrollTo(0, 0);
  }

  /** Whether it worked. @param {Promise<void>} work */
  async #await(work) {
    let why = "";
    await attempt(work, (it) => (why = it));
    this.#draw();
    byId("event-error").textContent = why;
    if (why) byId("event-error").scrollIntoView({ block: "center" });
    return !why;
  }

  /** @param {Query} changes */
  #move(changes) {
    amend("tournament", changes);
    this.#draw();
  }

  #draw() {
    const { event } = this.#book;
    const { choosing, projector } = route().place;
    const screen = !event || choosing ? "entries" : projector ? "projector" : "event";
    for (const id of ["entries", "event", "projector"]) byId(id).hidden = id !== screen;
    byId("back-to-event").hidden = !event;
    if (!event || choosing) this.#entries.show();
    else if (projector) refill(byId("projector"), ...drawProjector(event, projector));
    else this.#drawEvent(event);
  }

  /** @param {Tournament} event */
  #drawEvent(event) {
    const tab = this.#tab;
    const change = (/** @type {object} */ it) => this.#change(it);
    const bodies = {
      pairings: () => drawRound(event, this.#round, (round) => this.#move({ round }), change),
      standings: () => drawStandings(event),
      players: () => drawPlayers(event, change),
    };
    byId("event-name").textContent = event.title || word("tournament");
    const facts = [
      event.kind && word(event.kind),
      word(event.system),
      word("playerCount", event.players.length),
    ];
    byId("event-facts").textContent = facts.filter(Boolean).join(" · ");
    refill(
      byId("event-tabs"),
      choices("event-tab", TABS.map(named), tab, (it) => this.#move({ tab: it })),
    );
    refill(byId("event-body"), ...bodies[tab]());
    byId("event-notes").textContent = [...event.notes.map(say), noteOnDiscs(event)]
      .join("\n")
      .trim();
    byId("event-ending").textContent = say(event.ending);
    byId("pair").hidden = event.ending !== null;
    byId("event-error").textContent = "";
    byId("pair").textContent = word("pairRound", lastRound(event) + 1);
    byId("pair").classList.toggle("primary", resultsIn(event) === event.games.length);
    byIdAs("event-undo", HTMLButtonElement).disabled = !this.#book.canUndo;
    const projector =
      tab === "pairings" && resultsIn(event) < event.games.length ? "pairings" : "standings";
    byId("to-projector").setAttribute("href", addressOf("tournament", { projector }));
  }
}
