// Finding a game to review: in the files that bokgi was given, the log, or what is opened here.
import { api, attempt } from "./api.js";
import { button, byId, byIdAs, html, segments } from "./dom.js";
import { say, word } from "./words.js";

/** @typedef {"given" | "log" | "body"} Source */

export class GameList {
  /** @type {Source[]} */
  #sources = ["log"];
  /** @type {Source} */
  #source = "log";
  /** @type {{name: string, content: Blob | string}} */
  #opened = { name: "", content: "" };
  #next = 1;
  /** Counts the requests, so that a late answer does not replace a newer one. */
  #listings = 0;
  #onPick;

  /** @param {(text: string) => void} onPick Gets the game in the text notation. */
  constructor(onPick) {
    this.#onPick = onPick;
    const file = byIdAs("file", HTMLInputElement);
    file.addEventListener("change", () => {
      this.#openFile(file.files);
      file.value = "";
    });
    byId("review").addEventListener("dragover", (event) => event.preventDefault());
    byId("review").addEventListener("drop", (event) => {
      event.preventDefault();
      this.#openFile(event.dataTransfer?.files);
    });
    byId("paste").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#open("", byIdAs("pasted", HTMLTextAreaElement).value);
    });
    byId("sources").addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) this.#source = /** @type {Source} */ (target.value);
      this.#list(1);
    });
    byId("search").addEventListener("input", () => this.#list(1));
    byId("more").addEventListener("click", () => this.#list(this.#next));
  }

  /** The games that the command line named, as far as one page of them goes. */
  async findGiven() {
    const games = (await attempt(api.games({ source: "given" }, "")))?.games ?? [];
    if (games.length > 0) this.#sources.unshift((this.#source = "given"));
    return games;
  }

  show() {
    byId("sources").replaceChildren(
      ...segments(
        "source",
        this.#sources.map((source) => [source, word(source)]),
        this.#source,
      ),
    );
    return this.#list(1);
  }

  /** @param {number} number */
  async pick(number) {
    const game = await attempt(
      api.game({ source: this.#source, name: this.#opened.name, number }, this.#body),
    );
    if (game) this.#onPick(game.text);
  }

  get #body() {
    return this.#source === "body" ? this.#opened.content : "";
  }

  /** @param {FileList | null | undefined} files */
  #openFile(files) {
    if (files?.length) this.#open(files[0].name, files[0]);
  }

  /** @param {string} name @param {Blob | string} content */
  async #open(name, content) {
    this.#opened = { name, content };
    this.#source = "body";
    if (!this.#sources.includes("body")) this.#sources.push("body");
    byIdAs("search", HTMLInputElement).value = "";
    byId("game-list").hidden = false;
    const listing = await this.show();
    if (listing?.games.length === 1 && listing.problems.length === 0)
      await this.pick(listing.games[0].number);
  }

  /** @param {number} from */
  async #list(from) {
    const asked = ++this.#listings;
    const search = byIdAs("search", HTMLInputElement).value;
    const listing = await attempt(
      api.games({ source: this.#source, name: this.#opened.name, search, from }, this.#body),
    );
    if (!listing || asked !== this.#listings) return undefined;
    if (from === 1) byId("games").replaceChildren();
    byId("games").append(...listing.games.map((game) => this.#row(game)));
    if (byId("games").childElementCount === 0)
      byId("games").append(html("li", { class: "hint" }, word("noGames")));
    byId("game-list-problems").replaceChildren(
      ...listing.problems.map((problem) => html("p", {}, say(problem))),
    );
    byId("more").hidden = listing.next === null;
    this.#next = listing.next ?? 1;
    return listing;
  }

  /** @param {Listed} game */
  #row(game) {
    const facts = [
      game.kind && word(game.kind),
      word(game.moves === 1 ? "oneMove" : "moves", game.moves),
      game.event,
      game.date,
      game.is_invalid && word("invalid"),
    ];
    const row = button("", () => this.pick(game.number));
    row.append(
      html("span", {}, String(game.number)),
      html(
        "b",
        {},
        html("bdi", {}, game.black || word("black")),
        " – ",
        html("bdi", {}, game.white || word("white")),
      ),
      html("span", { class: "result" }, say(game.result)),
      html("span", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    );
    return html("li", {}, row);
  }
}
