// Work that takes a while shows how far it is, with a way to give it up.
import { button, byId, html } from "./dom.js";
import { word } from "./words.js";

const PATIENCE_MILLISECONDS = 800;

/** @type {WeakMap<AbortSignal, HTMLProgressElement>} */
const bars = new WeakMap();

/** Returns what to call when it is over. @param {AbortSignal} signal @param {() => void} cancel */
export function showBusy(signal, cancel) {
  const bar = html("progress", { "aria-label": word("working") });
  const notice = html("div", {}, word("working"), bar, button(word("cancel"), cancel));
  const host = () => document.querySelector("dialog[open] .busy") ?? byId("busy");
  const timer = setTimeout(() => host().append(notice), PATIENCE_MILLISECONDS);
  bars.set(signal, bar);
  const end = () => {
    clearTimeout(timer);
    notice.remove();
  };
  signal.addEventListener("abort", end);
  return end;
}

/** @param {AbortSignal | undefined} signal @param {number} fraction Negative if unknown. */
export function showProgress(signal, fraction) {
  const bar = signal && bars.get(signal);
  if (bar && fraction >= 0) bar.value = fraction;
}
