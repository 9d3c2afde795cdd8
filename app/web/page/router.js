// The address says where the user is, so Back and a reload keep their place.
import { recall, remember } from "./memory.js";

/** @returns {{view: string, place: Record<string, string>}} */
export function route() {
  const [view, query] = location.hash.slice(1).split("?");
  return { view, place: Object.fromEntries(new URLSearchParams(query)) };
}

/** @param {string} view @param {Query} place */
export function addressOf(view, place = {}) {
  const said = Object.entries(place).filter(([, value]) => value !== "");
  const query = new URLSearchParams(said.map(([name, value]) => [name, String(value)]));
  return said.length > 0 ? `#${view}?${query}` : `#${view}`;
}

/** A step that Back undoes. @param {string} view @param {Query} place */
export function go(view, place = {}) {
  const address = addressOf(view, place);
  if (address === location.hash) window.dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = address;
}

/** A change within one step. @param {string} view Unless the user has left it. @param {Query} changes */
export function amend(view, changes) {
  if (route().view !== view) return;
  history.replaceState(null, "", addressOf(view, { ...route().place, ...changes }));
  rememberPlace();
}

/** The links to a view lead to where the user last was in it. */
export function rememberPlace() {
  const { view, place } = route();
  /** @type {Record<string, string>} */
  const places = recall("places", {}, "sessionStorage");
  places[view] = addressOf(view, { ...place, projector: "", file: "", line: "", choosing: "" });
  remember("places", places, "sessionStorage");
  for (const link of document.querySelectorAll("a[data-view]")) {
    const name = link.getAttribute("data-view") ?? "";
    link.setAttribute("href", places[name] ?? `#${name}`);
  }
}

export const forgetPlaces = () => remember("places", {}, "sessionStorage");
