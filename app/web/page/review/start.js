// Choosing what to review: a file, an empty board, or a game that was open before.
import { api, attempt } from "../api.js";
import { button, byId, refill } from "../dom.js";
import { addFiles, queryFor } from "../records/sources.js";
import { word } from "../words.js";
import { allHeadings } from "../work/documents.js";
import { drawLink } from "../work/home.js";
import { study, studyOnEmptyBoard } from "./studies.js";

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
  if (game) await study(game, { source: "shelf" });
}

export async function showStart() {
  byId("blank-boards").replaceChildren(
    ...emptyBoards().map(([header, label]) => button(label, () => studyOnEmptyBoard(header))),
  );
  const studies = (await allHeadings("study")).filter(
    ({ isBinned, isListed, origin }) => !isBinned && (isListed || !origin.grows),
  );
  byId("recent-title").hidden = studies.length === 0;
  refill(byId("recent"), ...studies.map(drawLink));
}
