// Copying and downloading the line that is on the screen.
import { attempt, send, toast } from "./api.js";
import { button, html } from "./dom.js";
import { word } from "./words.js";

/** @typedef {{kind: Kind, text: string, step: number}} Shown */

const RECORDS = { othello: ["pgn", "sgf", "ggf"], omok: ["sgf", "psq"], alkkagi: ["csv", "xlsx"] };
const PICTURES = ["png", "svg", "pdf", "gif"];

/** @param {Shown} shown @param {string} format */
async function download({ kind, text, step }, format) {
  const response = await send("export", { format, step }, text);
  const href = URL.createObjectURL(await response.blob());
  html("a", {
    href,
    download: `${kind}${PICTURES.includes(format) ? `-${step}` : ""}.${format}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const note = response.headers.get("Bokgi-Note");
  if (note) toast(decodeURIComponent(note));
}

/** @param {string} label @param {string[]} formats */
const group = (label, formats) =>
  html("optgroup", { label }, ...formats.map((value) => html("option", { value }, `.${value}`)));

/** @param {HTMLElement} host @param {Kind} kind @param {() => Shown} shown */
export function showExports(host, kind, shown) {
  const label = word("download");
  // An open menu must not be pulled away by the next move.
  if (host.dataset.shown === kind + label) return;
  host.dataset.shown = kind + label;
  const menu = html(
    "select",
    { "aria-label": label },
    html("option", { value: "", hidden: "" }, label),
    group(word("record"), ["bokgi", "txt", ...RECORDS[kind]]),
    group(word("picture"), PICTURES),
  );
  menu.addEventListener("change", () => {
    attempt(download(shown(), menu.value));
    menu.value = "";
  });
  const copy = () =>
    navigator.clipboard.writeText(shown().text).then(
      () => toast(word("copied")),
      (error) => toast(String(error)),
    );
  host.replaceChildren(menu, button(word("copy"), copy));
}
