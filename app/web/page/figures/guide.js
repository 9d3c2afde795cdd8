// Writing a guide beside its preview.
import { api, attempt, send } from "../api.js";
import { confirmed } from "../dialogs.js";
import { button, byId, byIdAs, html, onClick, refill, selectLine, whenSettled } from "../dom.js";
import { offerDownload } from "../download.js";
import { fileName, onChosen } from "../files.js";
import { HeavyTask } from "../scheduling.js";
import { pack } from "../parcel.js";
import { unfold } from "../records/sources.js";
import { onSavedElsewhere } from "../store.js";
import { say, word } from "../words.js";
import { manuscript } from "./manuscript.js";
import { themeMenu } from "./preview.js";

const FORMS = /** @type {const} */ ([
  ["handout", ".pdf"],
  ["page", ".html"],
  ["blog", "-blog.zip"],
  ["folder", ".zip"],
]);

function offerGuide() {
  const { files, words, text } = manuscript;
  const stem = fileName(text.match(/^#+ (.*)/m)?.[1] ?? "") || "guide";
  /** @type {import("../download.js").Offer[]} */
  const offers = FORMS.map(([form, ending]) => ({
    key: form,
    label: word(`form.${form}`),
    name: stem + ending,
    make: (signal) => send("guide", { form }, pack({ words }, files), signal),
  }));
  const source = async () => ({ status: 200, content: files[0].content, note: "" });
  offers.push({ key: "source", label: word("form.source"), name: `${stem}.md`, make: source });
  offerDownload(word("aGuide"), [[word("format"), offers]]);
}

/** @implements {View} */
export class GuideView {
  #area = byIdAs("guide-text", HTMLTextAreaElement);
  #frame = byIdAs("guide-preview", HTMLIFrameElement);
  #task = new HeavyTask("game");
  #scrolled = 0;
  /** How far down the next preview opens, if not where the last was. @type {number | null} */
  #share = null;

  constructor() {
    const preview = whenSettled(() => this.#preview());
    this.#area.addEventListener("input", () => {
      manuscript.set({ text: this.#area.value, caret: this.#area.selectionEnd });
      preview();
    });
    this.#area.addEventListener("blur", () => manuscript.set({ caret: this.#area.selectionEnd }));
    onClick("guide-download", offerGuide);
    onChosen("guide-files", (files) => this.take(files));
    onSavedElsewhere((key) => key === "guide" && !byId("guide").hidden && this.show());
  }

  async show() {
    await manuscript.load();
    this.#area.value = manuscript.text;
    const caret = Math.min(manuscript.kept.caret, manuscript.text.length);
    this.#area.setSelectionRange(caret, caret);
    this.#share = manuscript.kept.text ? caret / manuscript.text.length : null;
    const { theme, attachments } = manuscript.kept;
    refill(
      byId("guide-theme"),
      themeMenu(theme, (it) => this.#change({ theme: it })),
    );
    const chips = attachments.map((file) =>
      button(`${file.name} ✕`, () =>
        this.#change({ attachments: attachments.filter((it) => it !== file) }),
      ),
    );
    byId("attachments").replaceChildren(...(chips.length > 0 ? [word("attached"), ...chips] : []));
    await this.#preview();
  }

  hide() {
    this.#task.cancel();
  }

  /** A guide takes the place of this one, and other files are there for it to name. @param {NamedFile[]} files */
  async take(files) {
    const guide = files.find(({ name }) => /\.(md|markdown)$/i.test(name));
    const folder = guide?.name.replace(/[^/]*$/, "") ?? "";
    const added = files
      .filter((it) => it !== guide)
      .map((it) => ({ ...it, name: it.name.replace(folder, "") }));
    const kept = manuscript.kept.attachments.filter(
      ({ name }) => !added.some((it) => it.name === name),
    );
    if (!guide) return this.#change({ attachments: [...kept, ...added] });
    const decoded = await attempt(unfold(guide));
    if (
      !decoded ||
      (manuscript.kept.text?.trim() && !(await confirmed(word("replaceGuide"), word("replace"))))
    )
      return;
    await this.#change({
      text: await decoded[0].content.text(),
      attachments: [...kept, ...added],
      caret: Infinity,
    });
  }

  /** @param {Parameters<typeof manuscript.set>[0]} changes */
  async #change(changes) {
    await manuscript.set(changes);
    await this.show();
  }

  async #preview() {
    const built = await attempt(
      this.#task.run((signal) => api.preview(manuscript.words, manuscript.files, signal)),
    );
    if (!built) return;
    const items = built.problems.map(({ line, file, text, message, is_error: isError }) => {
      const isHere = file === manuscript.files[0].name && line > 0;
      const jump = isHere ? button(word("atLine", line), () => selectLine(this.#area, line)) : "";
      return html(
        "li",
        { class: isError ? "error" : "warning" },
        html("span", {}, say(isHere ? message : text)),
        jump,
      );
    });
    byId("guide-problems").replaceChildren(...items);
    this.#frame.classList.toggle("stale", built.page === null);
    if (built.page !== null) this.#showPage(built.page);
  }

  /** A new frame each time, since loading into the old one would be a step for Back. @param {string} page */
  #showPage(page) {
    this.#scrolled = this.#frame.contentWindow?.scrollY || this.#scrolled;
    const frame = /** @type {HTMLIFrameElement} */ (this.#frame.cloneNode());
    frame.srcdoc = page;
    frame.addEventListener("load", () => {
      const room = (frame.contentDocument?.documentElement.scrollHeight ?? 0) - frame.clientHeight;
      frame.contentWindow?.scrollTo(0, this.#share === null ? this.#scrolled : this.#share * room);
      this.#share = null;
      this.#scrolled = 0;
      frame.contentDocument?.addEventListener("click", (event) => event.preventDefault());
    });
    this.#frame.replaceWith(frame);
    this.#frame = frame;
  }
}
