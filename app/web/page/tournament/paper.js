// The tournament on paper, and as a workbook.
import { send } from "../api.js";
import { field, html } from "../dom.js";
import { offerDownload } from "../download.js";
import { fileName, saveFile } from "../files.js";
import { recall, remember } from "../memory.js";
import { pack } from "../parcel.js";
import { word } from "../words.js";
import { asFile, lastRound, workbookOf } from "./workbook.js";

/** @param {Tournament} event @param {string} part */
const nameOf = ({ title }, part) => fileName(title || word("tournament"), part);

/** @param {Tournament} event */
export const saveWorkbook = (event) =>
  saveFile(`${nameOf(event, word("round", lastRound(event)))}.xlsx`, workbookOf(event));

function certificateFields() {
  const said = recall("certificates", { places: 3, signer: "" });
  const places = html("input", {
    type: "number",
    min: 1,
    max: 999,
    value: said.places,
    "aria-label": word("placesAwarded"),
  });
  const signer = html("input", { type: "text", value: said.signer, "aria-label": word("signer") });
  const form = html(
    "div",
    { class: "pairs" },
    field(word("placesAwarded"), places),
    field(word("signer"), signer),
  );
  const read = () => ({ places: places.valueAsNumber || 1, signer: signer.value });
  form.addEventListener("input", () => remember("certificates", read()));
  return { form, read };
}

/** @param {Tournament} event @param {number} round @param {boolean} standingsFirst */
export function offerPaper(event, round, standingsFirst) {
  const files = [asFile(workbookOf(event))];
  /** @param {string} key @param {string} label @param {string} part @param {() => object} fields @returns {import("../download.js").Offer} */
  const paper = (key, label, part, fields) => ({
    key,
    label,
    name: `${nameOf(event, part)}.pdf`,
    make: (signal) => send("event/paper", {}, pack(fields(), files), signal),
  });
  const { form, read } = certificateFields();
  const offers = [
    paper("round", word("roundSheets", round), word("round", round), () => ({ round })),
    paper("standings", word("standings"), word("standings"), () => ({})),
  ];
  if (standingsFirst) offers.reverse();
  offers.push({
    ...paper("certificates", word("certificates"), word("certificates"), read),
    settings: form,
  });
  offerDownload(event.title || word("tournament"), [["PDF", offers]]);
}
