// Starts the page, and shows the view that the address names.
import { about, askAbout } from "./about.js";
import { api, attempt } from "./api.js";
import { byId } from "./dom.js";
import { FigureView } from "./figures/figure.js";
import { GuideView } from "./figures/guide.js";
import { onDropped } from "./files.js";
import { recall, remember } from "./memory.js";
import { PlayView } from "./play/play.js";
import { RecordsView } from "./records/records.js";
import { addFiles, shelf } from "./records/sources.js";
import { ReviewView } from "./review/review.js";
import { addressOfStudy } from "./review/studies.js";
import { forgetPlaces, rememberPlace, route } from "./router.js";
import { TournamentView } from "./tournament/tournament.js";
import { language, setLanguage } from "./words.js";

/** @param {Language} otherwise */
const chooseLanguage = (otherwise) =>
  setLanguage(recall("language", navigator.language.startsWith("ko") ? "ko" : otherwise));

chooseLanguage("en");

// A file that is dropped early waits for the page. Left to the browser, it would replace the page.
let announceReady = () => {};
const ready = new Promise((resolve) => (announceReady = () => resolve(null)));
onDropped(ready, (files) => (views[shown].take ? views[shown].take?.(files) : addFiles(files)));

const table = (await attempt(api.table())) ?? { log: "", language: "en" };
chooseLanguage(table.language);
await Promise.all([askAbout(), shelf.load()]);

/** @type {Record<string, View>} */
const views = {
  home: { show: () => {} },
  play: new PlayView(table),
  records: new RecordsView(),
  review: new ReviewView(),
  figure: new FigureView(),
  guide: new GuideView(),
  tournament: new TournamentView(),
};
let shown = "home";

async function showView() {
  const { view, place } = route();
  const wanted = Object.hasOwn(views, view) ? view : "home";
  if (wanted !== shown) {
    views[shown].hide?.();
    window.scrollTo(0, 0);
  }
  shown = wanted;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const name of Object.keys(views)) byId(name).hidden = name !== wanted;
  for (const link of document.querySelectorAll("nav a")) {
    const leadsTo = [link.getAttribute("data-view"), link.getAttribute("data-also")];
    link.ariaCurrent = leadsTo.includes(wanted) ? "page" : null;
  }
  rememberPlace();
  await views[wanted].show(place);
}

/** Where to begin: with what the command line was given, or a game that is under way. */
async function firstAddress() {
  if (!about.given) return table.game ? "#play" : "#home";
  const listing = await attempt(api.records({ source: "given" }));
  if (listing?.total !== 1 || listing.errors > 0) return "#records?source=given";
  const game = await attempt(api.game({ source: "given", number: listing.games[0].number }));
  return game ? addressOfStudy(game.text, "given") : "#home";
}

/** The program may have been started again, with other records. */
async function beginAgainIfOtherRecords() {
  const before = recall("given", about.given, "sessionStorage");
  remember("given", about.given, "sessionStorage");
  if (before === about.given) return false;
  forgetPlaces();
  if (["review", "records"].includes(route().view))
    history.replaceState(null, "", await firstAddress());
  return true;
}

byId("language").addEventListener("click", () => {
  setLanguage(language() === "ko" ? "en" : "ko");
  remember("language", language());
  showView();
});

await beginAgainIfOtherRecords();
if (!location.hash) history.replaceState(null, "", await firstAddress());
window.addEventListener("hashchange", async () => {
  if (about.given && ["review", "records"].includes(route().view)) await askAbout();
  await beginAgainIfOtherRecords();
  await showView();
});
window.addEventListener("focus", async () => {
  await askAbout();
  if (await beginAgainIfOtherRecords()) await showView();
});
byId("loading").remove();
await showView();
announceReady();
