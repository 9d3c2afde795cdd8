// Choosing what to review: a file, an empty board, or a game that was open before.
import { api, attempt } from "../api.js";
import { confirmed } from "../dialogs.js";
import { button, byId, html } from "../dom.js";
import { addFiles, queryFor } from "../records/sources.js";
import { addressOf } from "../router.js";
import { language, word } from "../words.js";
import { titleOf } from "./exports.js";
import { allStudies, removeStudy, study } from "./studies.js";

/** Anything larger is read in Records, which shows its progress. */
const SMALL_BYTES = 200_000;

/** @returns {[header: string, label: string][]} */
export const emptyBoards = () => [
  ["game: othello", word("othello")],
  ["game: omok\nsize: 15", word("omokOn", 15)],
  ["game: omok\nsize: 19", word("omokOn", 19)],
  ["game: alkkagi", word("alkkagi")],
];

/** One game with nothing to say about it opens at once, and all else in Records. @param {NamedFile[]} files */
export async function openForReview(files) {
  const [file] = files;
  const isSmall = files.length === 1 && file.content.size < SMALL_BYTES;
  const listing = isSmall ? await attempt(api.records(queryFor(file), file.content)) : undefined;
  if (listing?.total !== 1 || listing.problems.length > 0) return addFiles(files);
  const game = await attempt(
    api.game({ ...queryFor(file), number: listing.games[0].number }, file.content),
  );
  if (game) await study(game.text, "shelf");
}

/** @param {import("./studies.js").Kept} kept */
function drawRecent(kept) {
  const { id, heading, isChanged, origin, openedAt } = kept;
  const facts = [
    (heading?.black || heading?.white) && heading.kind && word(heading.kind),
    heading?.event,
    heading?.date,
    origin,
    isChanged && word("withYourNotes"),
    new Date(openedAt).toLocaleString(language(), { dateStyle: "short", timeStyle: "short" }),
  ];
  const remove = async () => {
    if (!isChanged || (await confirmed(word("removeStudy"), word("remove"))))
      await removeStudy(kept).then(showStart);
  };
  const link = html(
    "a",
    { href: addressOf("review", { id }) },
    heading ? titleOf(heading) : word("records"),
  );
  const about = html("small", { class: "hint" }, facts.filter(Boolean).join(" · "));
  return html("li", {}, html("span", {}, link, " ", about), button(word("remove"), remove));
}

export async function showStart() {
  byId("blank-boards").replaceChildren(
    ...emptyBoards().map(([header, label]) => button(label, () => study(header, ""))),
  );
  const studies = await allStudies();
  byId("recent-title").hidden = studies.length === 0;
  byId("recent").replaceChildren(...studies.map(drawRecent));
}
