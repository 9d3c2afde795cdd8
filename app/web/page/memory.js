// What outlasts a reload. A browser may refuse to keep it, and then the page only forgets.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @template Value @param {string} key @param {Value} otherwise @param {Store} store @returns {Value} */
export function recall(key, otherwise, store = "localStorage") {
  try {
    return JSON.parse(window[store].getItem(`bokgi.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value @param {Store} store */
export function remember(key, value, store = "localStorage") {
  try {
    window[store].setItem(`bokgi.${key}`, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}
