// Preferences and places. Where the browser refuses to keep them, they last as long as the page.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @type {Map<string, string>} */
const unkept = new Map();

/** @param {string} key @param {Store} store */
function storedText(key, store) {
  try {
    return unkept.get(key) ?? window[store].getItem(`bokgi.${key}`);
  } catch {
    return null;
  }
}

/** @template Value @param {string} key @param {Value} otherwise @param {Store} store @returns {Value} */
export function recall(key, otherwise, store = "localStorage") {
  try {
    return JSON.parse(storedText(key, store) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value @param {Store} store */
export function remember(key, value, store = "localStorage") {
  try {
    window[store].setItem(`bokgi.${key}`, JSON.stringify(value));
    unkept.delete(key);
  } catch {
    unkept.set(key, JSON.stringify(value));
  }
}
