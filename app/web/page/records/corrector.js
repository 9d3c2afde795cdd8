// Correcting a file's text where its problem is. A long file is edited a window at a time.
import { api, attempt } from "../api.js";
import { confirmed } from "../dialogs.js";
import { button, byId, byIdAs, html, onClick, refill, selectLine, whenSettled } from "../dom.js";
import { saveFile } from "../files.js";
import { HeavyTask, LatestCall } from "../scheduling.js";
import { amend } from "../router.js";
import { say, word } from "../words.js";
import { queryFor, shelf, takeOut, unfold } from "./sources.js";

const WINDOW_LINES = 400;
/** It outranks any encoding that the text itself names. */
const BYTE_ORDER_MARK = "\ufeff";

export class Corrector {
  #area = byIdAs("file-text", HTMLTextAreaElement);
  #task = new HeavyTask("position");
  #latest = new LatestCall();
  /** The name that it has on the shelf, which for a binary file is not that of its text. */
  #shelved = "";
  /** @type {NamedFile} */
  #file = { name: "", content: new Blob() };
  #original = this.#file;
  /** The lines before the window, and after it. @type {[string[], string[]]} */
  #outside = [[], []];
  /** @type {Problem[]} */
  #problems = [];

  constructor() {
    const check = whenSettled(() => this.#check());
    this.#area.addEventListener("input", () => {
      const content = new Blob([BYTE_ORDER_MARK, this.#lines.join("\n")]);
      this.#keep({ ...this.#file, content, original: this.#original });
      this.#showGutter();
      check();
    });
    this.#area.addEventListener("scroll", () => (byId("gutter").scrollTop = this.#area.scrollTop));
    onClick("download-text", () =>
      saveFile(this.#file.name.split("/").at(-1) ?? "", this.#file.content),
    );
    onClick("revert", async () => {
      if (
        !(await confirmed(word("revert"), word("revert"), html("p", {}, word("loseCorrections"))))
      )
        return;
      await this.#keep(this.#original);
      await this.open(this.#shelved, 0);
    });
  }

  /** False if there is no such text. @param {string} name @param {number} line 0 is the first problem's. */
  async open(name, line) {
    const isOvertaken = this.#latest.begin();
    // What is typed before the text is there would take its place.
    this.#area.disabled = true;
    if (name !== this.#shelved) this.#area.value = "";
    await takeOut([name]);
    const file = shelf.files.find((it) => it.name === name);
    if (!file) return false;
    const unfolded = await unfold(file);
    if (isOvertaken()) return true;
    if (unfolded.length !== 1 || unfolded[0].name.startsWith(`${name}/`)) {
      await shelf.replace(name, unfolded);
      return false;
    }
    this.#shelved = name;
    this.#original = file.original ?? file;
    this.#file = { ...file, ...unfolded[0], answers: { ...file.answers, encoding: "" } };
    this.#outside = [[], []];
    byId("corrected-name").textContent = this.#file.name;
    const lines = (await this.#file.content.text()).split("\n");
    await this.#check();
    if (isOvertaken()) return true;
    this.#area.disabled = false;
    const isSameText = this.#file.name === name;
    this.#goTo((isSameText && line) || this.#problems[0]?.line || 1, lines);
    return true;
  }

  get #lines() {
    return this.#outside[0].concat(this.#area.value.split("\n"), this.#outside[1]);
  }

  /** @param {NamedFile} file */
  #keep(file) {
    const before = this.#shelved;
    this.#file = file;
    this.#shelved = this.#file.name;
    amend("records", { file: this.#shelved });
    return shelf.replace(before, [this.#file]);
  }

  /** @param {number} line @param {string[]} lines */
  #goTo(line, lines = this.#lines) {
    const start = Math.max(0, Math.min(line - WINDOW_LINES / 2, lines.length - WINDOW_LINES));
    const end = Math.min(lines.length, start + WINDOW_LINES);
    this.#outside = [lines.slice(0, start), lines.slice(end)];
    this.#area.value = lines.slice(start, end).join("\n");
    const turners = [
      html("span", { class: "hint" }, word("linesShown", start + 1, end, lines.length)),
      button(word("earlier"), () => this.#goTo(Math.max(1, start))),
      button(word("later"), () => this.#goTo(end)),
    ];
    refill(byId("window"), ...(lines.length > WINDOW_LINES ? turners : []));
    this.#showGutter();
    selectLine(this.#area, line - start);
    // Typing must not replace the whole line.
    this.#area.selectionStart = this.#area.selectionEnd;
  }

  async #check() {
    const file = this.#file;
    const listing = await attempt(
      this.#task.run((signal) => api.records(queryFor(file), file.content, signal)),
    );
    if (!listing) return;
    this.#problems = listing.problems;
    const items = listing.problems.map(({ line, message, is_error: isError }) =>
      html(
        "li",
        { class: isError ? "error" : "warning" },
        html("span", {}, say(message)),
        line > 0 ? button(word("atLine", line), () => this.#goTo(line)) : "",
      ),
    );
    const fine = html(
      "li",
      { class: "fine" },
      `${word("gameCount", listing.total)} · ${word("noProblems")}`,
    );
    byId("text-problems").replaceChildren(...(items.length > 0 ? items : [fine]));
    this.#showGutter();
  }

  #showGutter() {
    const faulty = new Set(this.#problems.map(({ line }) => line));
    const numbers = this.#area.value
      .split("\n")
      .map((_, index) => this.#outside[0].length + index + 1);
    byId("gutter").replaceChildren(
      ...numbers.map((it) => html("div", { class: faulty.has(it) ? "error" : "" }, String(it))),
    );
    byId("gutter").scrollTop = this.#area.scrollTop;
    byIdAs("revert", HTMLButtonElement).disabled = !this.#file.original;
  }
}
