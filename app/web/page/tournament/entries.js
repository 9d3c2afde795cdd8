// The form for a new tournament.
import { api, attempt } from "../api.js";
import { button, byId, byIdAs, choices, field, html, keepDraft, refill } from "../dom.js";
import { onChosen } from "../files.js";
import { recall, remember } from "../memory.js";
import { queryFor } from "../records/sources.js";
import { named, word } from "../words.js";

const SYSTEMS = /** @type {const} */ (["swiss", "round-robin", "double-round-robin", "knockout"]);

/** @param {string} why */
const tell = (why) => (byId("entries-error").textContent = why);

export class Entries {
  #title = keepDraft(byIdAs("event-title", HTMLInputElement));
  #list = keepDraft(byIdAs("entry-list", HTMLTextAreaElement));
  /** @type {{game: string, system: Tournament["system"]}} */
  #chosen = recall("event", { game: "omok", system: "swiss" });
  /** @type {NamedFile | null} */
  #file = null;
  #onEvent;

  /** @param {(event: Tournament) => unknown} onEvent */
  constructor(onEvent) {
    this.#onEvent = onEvent;
    onChosen("entry-file", ([file]) => this.#useFile(file));
    onChosen("workbook", (files) => this.open(files));
    byId("entries").addEventListener("submit", async (submission) => {
      submission.preventDefault();
      const settings = {
        ...this.#chosen,
        title: this.#title.value,
        ...(!this.#file && { list: this.#list.value }),
      };
      const event = await attempt(api.event(settings, this.#file ? [this.#file] : []), tell);
      if (event) onEvent(event);
    });
  }

  show() {
    /** @param {"game" | "system"} name @param {[string, string][]} options */
    const choice = (name, options) =>
      choices(`event-${name}`, options, this.#chosen[name], (value) => {
        remember("event", (this.#chosen = { ...this.#chosen, [name]: value }));
        this.show();
      });
    const meaning = html("p", { class: "hint" }, word(`means.system.${this.#chosen.system}`));
    refill(
      byId("event-choices"),
      field(word("game"), choice("game", [named("omok"), named("othello"), named("alkkagi")])),
      field(word("system"), choice("system", SYSTEMS.map(named)), meaning),
    );
    this.#list.hidden = this.#file !== null;
    byId("list-file").replaceChildren(
      ...(this.#file
        ? [word("listIs", this.#file.name), button(word("cancel"), () => this.#useFile(null))]
        : []),
    );
    byId("begin-event").textContent = word("pairRound", 1);
    tell("");
  }

  /** A file with no games in it is offered as the list. @param {NamedFile[]} files */
  async open(files) {
    let why = "";
    const event = await attempt(api.event({}, files), (it) => (why = it));
    if (event?.games.length) return this.#onEvent(event);
    const isList = files.length === 1 && (event || !/\.xlsx$/i.test(files[0].name));
    if (!isList) return tell(why);
    const listing = await attempt(api.records(queryFor(files[0]), files[0].content), tell);
    if (listing?.games.some(({ black, white }) => black && white)) tell(word("notWorkbook"));
    else this.#useFile(files[0]);
  }

  /** @param {NamedFile | null} file */
  #useFile(file) {
    this.#file = file;
    this.show();
  }
}
