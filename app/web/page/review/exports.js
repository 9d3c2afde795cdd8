// Downloading one game, a variation of it, or a picture of the step on the screen.
import { send } from "../api.js";
import { offerDownload, recordOffers } from "../download.js";
import { fileName } from "../files.js";
import { pack } from "../parcel.js";
import { word } from "../words.js";

export const PICTURE_FORMATS = /** @type {const} */ (["png", "svg", "pdf", "gif"]);

/** @param {Omit<Heading, "best_of">} heading */
const titleOf = ({ kind, black, white }) =>
  black || white
    ? word("versus", black || word("black"), white || word("white"))
    : word(kind ?? "records");

/** @param {Heading} heading */
export const stemOf = ({ kind, black, white, date }) =>
  black || white
    ? fileName(black, white, date.replaceAll(".", "-"))
    : fileName(kind ?? "game", date);

/** What a board shows besides the game's own marks. @typedef {{marks: string[], numbers: boolean}} Extras */

/** A GIF goes through the whole line, so it has no step's marks. @param {string} format @param {Omit<Place, "way">} place @param {Extras} extras */
function wordsOfPicture(format, { variation, step }, { marks, numbers }) {
  return [
    ...(variation > 0 ? [`--variation=${variation}`, "--caption", word("inVariation")] : []),
    ...(numbers ? ["--numbers"] : []),
    ...(format === "gif" ? [] : [`--step=${step}`, ...marks.flatMap((it) => ["--mark", it])]),
  ];
}

/** @param {Heading} heading @param {string} text @param {Omit<Place, "way">} place @param {Extras} extras */
export function offerGame(heading, text, place, extras) {
  const { variation, step } = place;
  const kinds = heading.kind ? [heading.kind] : [];
  const stem = stemOf(heading);
  const stemOfLine = variation > 0 ? `${stem}-${word("variation")}` : stem;
  /** @param {Query} query @param {AbortSignal} signal */
  const make = (query, signal) => send("export", { ...query, zip: 1 }, text, signal);
  const pictures = PICTURE_FORMATS.map((format) => ({
    key: format,
    label: word(`picture.${format}`),
    name: format === "gif" ? `${stemOfLine}.gif` : `${stemOfLine}-${step}.${format}`,
    make: (/** @type {AbortSignal} */ signal) =>
      send(
        "figure",
        { format },
        pack({ text, words: wordsOfPicture(format, place, extras) }),
        signal,
      ),
  }));
  const whole = recordOffers(kinds, stem, (format, signal) => make({ format }, signal));
  const line = recordOffers(kinds, stemOfLine, (format, signal) =>
    make({ format, variation }, signal),
  );
  /** @type {import("../download.js").Group[]} */
  const groups = [
    [word("wholeGame"), whole],
    [word("picture"), pictures],
  ];
  if (variation > 0)
    groups.splice(1, 0, [
      word("thisVariation"),
      line.map((it) => ({ ...it, key: `line-${it.key}` })),
    ]);
  offerDownload(titleOf(heading), groups);
}
