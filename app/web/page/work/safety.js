// Whether the browser has promised to keep the work. If not, a file is the only safe place.
import { onSaved } from "../store.js";

let isPromised = false;
let hasAsked = false;
/** @type {(() => void)[]} */
const listeners = [];

/** @param {Promise<boolean> | undefined} answer */
async function take(answer) {
  isPromised = (await answer?.catch(() => false)) ?? false;
  listeners.forEach((it) => it());
}

/** Some browsers ask the user, so it waits until there is work. */
export function askToPersist() {
  if (hasAsked || isPromised) return;
  hasAsked = true;
  take(navigator.storage?.persist?.());
}

/** Firefox keeps a file's work under its path, so moving the file loses it whatever was promised. */
export const isKeptForGood = () => isPromised && location.protocol !== "file:";

/** When that changes, or any document does. @param {() => void} listener */
export function onWorkChanged(listener) {
  listeners.push(listener);
  onSaved((key) => key.startsWith("doc.") && listener());
}

take(navigator.storage?.persisted?.());
