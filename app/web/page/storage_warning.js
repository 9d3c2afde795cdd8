// When the browser is out of room, the user is told, and offered the work on the screen as a file.
import { byId, onClick } from "./dom.js";
import { word } from "./words.js";

/** @param {"notKept" | "noMemory" | null} why Null once all is well again. */
export function showStorageWarning(why) {
  const words = byId("storage-warning").querySelector("span");
  byId("storage-warning").hidden = !why;
  if (!why || !words) return;
  words.dataset.word = why;
  words.textContent = word(why);
}

onClick("rescue", () => {
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-saves]")
  );
  const onScreen = [...buttons].find((it) => it.offsetParent !== null);
  if (onScreen) onScreen.click();
  else location.hash = "#records?source=log";
});
