// A guide as a handout, a page, a post, or its own source.
import { attempt, send } from "../api.js";
import { offerDownload } from "../download.js";
import { fileName } from "../files.js";
import { pack } from "../parcel.js";
import { word } from "../words.js";
import { markSaved } from "../work/documents.js";
import { guideFiles, guideWords } from "./manuscript.js";

const FORMS = /** @type {const} */ ([
  ["handout", ".pdf"],
  ["page", ".html"],
  ["blog", "-blog.zip"],
  ["folder", ".zip"],
]);

/** @param {import("./manuscript.js").Manuscript} guide */
export async function offerGuide(guide) {
  await attempt(guide.settled());
  const { heading, content, shown: attached } = guide;
  const files = guideFiles(content.text, attached);
  const stem = fileName(heading.name || (content.summary.title ?? "")) || "guide";
  /** @type {import("../download.js").Offer[]} */
  const offers = FORMS.map(([form, ending]) => ({
    key: form,
    label: word(`form.${form}`),
    name: stem + ending,
    make: (signal) => send("guide", { form }, pack({ words: guideWords(content) }, files), signal),
  }));
  offers.push({
    key: "source",
    label: word("form.source"),
    name: attached.length > 0 ? `${stem}-${word("sourceName")}.zip` : `${stem}.md`,
    make: async (signal) =>
      attached.length > 0
        ? send("zip", {}, pack({}, files), signal)
        : { status: 200, content: files[0].content, note: "" },
    onSaved: () => markSaved(heading),
  });
  offerDownload(word("aGuide"), [[word("format"), offers]]);
}
