// Starts the page, and switches between playing and reviewing.
import { api, attempt } from "./api.js";
import { byId } from "./dom.js";
import { recall, remember } from "./memory.js";
import { PlayView } from "./play.js";
import { ReviewView } from "./review.js";
import { language, setLanguage } from "./words.js";

const table = (await attempt(api.table())) ?? { log: "", language: "en" };
setLanguage(recall("language", navigator.language.startsWith("ko") ? "ko" : table.language));

const review = new ReviewView();
const play = new PlayView(table, async (text) => {
  await review.open(text);
  location.hash = "review";
});

function showView() {
  const wanted = location.hash === "#review" ? "review" : "play";
  for (const name of ["play", "review"]) byId(name).hidden = name !== wanted;
  for (const link of document.querySelectorAll("nav a"))
    link.ariaCurrent = link.getAttribute("href") === `#${wanted}` ? "page" : null;
  ({ play, review })[wanted].show();
}

byId("language").addEventListener("click", () => {
  setLanguage(language() === "ko" ? "en" : "ko");
  remember("language", language());
  showView();
});

const hasGivenGames = await review.start();
if (!location.hash && hasGivenGames && !table.game) history.replaceState(null, "", "#review");
window.addEventListener("hashchange", showView);
showView();
