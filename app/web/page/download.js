// Choosing a format. The file is made first, so what it drops is said before it is saved.
import { about } from "./connection.js";
import { attempt } from "./api.js";
import { openDialog } from "./dialogs.js";
import { button, html } from "./dom.js";
import { saveFile } from "./files.js";
import { HeavyTask } from "./scheduling.js";
import { isWord, word } from "./words.js";

/**
 * @typedef {object} Offer
 * @property {string} key
 * @property {string} label
 * @property {string} name Of the file.
 * @property {(signal: AbortSignal) => Promise<Reply>} make
 * @property {boolean} [isRecord]
 * @property {HTMLElement} [settings] Fields that `make` reads.
 * @property {() => unknown} [onSaved]
 */
/** @typedef {[legend: string, offers: Offer[]]} Group */

const USUAL_ORDER = ["text", "transcript", "sgf", "pgn", "xlsx", "csv", "bokgi"];
const task = new HeavyTask("download");

/** @param {string} format */
function describeFormat(format) {
  const key = `format.${format}`;
  return isWord(key) ? word(key) : format;
}

/**
 * The formats that can hold any of those games.
 * @param {string[]} kinds @param {string} stem @param {(format: string, signal: AbortSignal) => Promise<Reply>} make
 * @returns {Offer[]}
 */
export function recordOffers(kinds, stem, make) {
  const rank = (/** @type {string} */ name) => [...USUAL_ORDER, name].indexOf(name);
  return about.formats
    .filter((format) => kinds.length === 0 || format.kinds.some((kind) => kinds.includes(kind)))
    .sort((a, b) => rank(a.name) - rank(b.name) || a.name.localeCompare(b.name))
    .map(({ name, extension }) => ({
      key: name,
      isRecord: true,
      label: describeFormat(name),
      name: `${stem}.${name === "transcript" ? "moves.txt" : extension}`,
      make: (signal) => make(name, signal),
    }));
}

/** @param {Offer} offer @param {(offer: Offer) => void} choose */
function choice(offer, choose) {
  const input = html("input", { type: "radio", name: "offer", value: offer.key });
  input.addEventListener("change", () => choose(offer));
  const extension = offer.name.slice(offer.name.lastIndexOf("."));
  return html("label", {}, input, html("span", {}, offer.label), html("code", {}, extension));
}

/** @param {Group} group @param {(offer: Offer) => void} choose */
function drawGroup([legend, offers], choose) {
  const choices = offers.map((offer) => choice(offer, choose));
  const rare = choices.length > 6 ? choices.splice(4) : [];
  const folded = html("details", {}, html("summary", {}, word("otherFormats")), ...rare);
  return html(
    "fieldset",
    {},
    html("legend", {}, legend),
    ...choices,
    rare.length > 0 ? folded : "",
  );
}

/** @param {string} title @param {Group[]} groups */
export function offerDownload(title, groups) {
  const status = html("p", { class: "outcome", role: "status" });
  const save = html("button", { class: "primary", type: "submit" }, word("save"));
  const settings = html("div");
  /** @type {{name: string, content: Blob, offer: Offer} | null} */
  let made = null;

  const tell = (/** @type {string} */ text, /** @type {string} */ tone) => {
    status.textContent = text;
    status.dataset.tone = tone;
  };
  const choose = async (/** @type {Offer} */ offer) => {
    save.disabled = true;
    made = null;
    if (offer.settings !== settings.firstChild) settings.replaceChildren(offer.settings ?? "");
    settings.oninput = () => choose(offer);
    tell(word("making"), "");
    const reply = await attempt(task.run(offer.make), (why) => tell(why, "error"));
    if (!reply) return;
    const isZip = reply.content.type === "application/zip";
    made = {
      name: isZip ? offer.name.replace(/\w+$/, "zip") : offer.name,
      content: reply.content,
      offer,
    };
    tell(
      `${made.name}\n${reply.note || (offer.isRecord ? word("nothingDropped") : "")}`,
      reply.note ? "warning" : "fine",
    );
    save.disabled = false;
  };

  const fieldsets = groups.map((group) => drawGroup(group, choose));
  const buttons = html(
    "div",
    { class: "row end" },
    button(word("cancel"), () => dialog.close()),
    save,
  );
  const form = html(
    "form",
    { method: "dialog" },
    html("div", { class: "offers" }, ...fieldsets),
    settings,
    status,
    html("div", { class: "busy" }),
    buttons,
  );
  form.addEventListener("submit", () => {
    if (!made) return;
    saveFile(made.name, made.content);
    made.offer.onSaved?.();
  });
  const dialog = openDialog(title, form);
  dialog.classList.add("download");
  dialog.addEventListener("close", () => task.cancel());
  form.querySelector("input")?.click();
  form.querySelector("input")?.focus();
}
