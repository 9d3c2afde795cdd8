// The address says where the user is, so Back and a reload keep their place.
import { recall, remember } from "./memory.js";

// WebKit throws after 100 changes of the address in 10 seconds, or in older versions 30.
const BURST = 30;
const MILLISECONDS_FOR_ONE_MORE = 500;

/** What the address bar has yet to be told, and what it has instead. @type {{hash: string, over: string} | null} */
let pending = null;
let allowance = BURST;

function writePending() {
  if (pending?.over !== location.hash) pending = null;
  if (!pending) return;
  history.replaceState(null, "", pending.hash);
  pending = null;
  --allowance;
  setTimeout(
    () => ++allowance > 0 && writePending(),
    MILLISECONDS_FOR_ONE_MORE * (BURST - allowance),
  );
}

/** In place of the present step for Back. @param {string} hash */
export function replaceAddress(hash) {
  pending = hash === location.hash ? null : { hash, over: location.hash };
  if (allowance > 0) writePending();
}

// Back has to find the place that was left.
document.addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("a") && writePending(),
  true,
);

/** @param {string} address @returns {{view: string, place: Record<string, string>}} */
function routeOf(address) {
  const [view, query] = address.slice(1).split("?");
  return { view, place: Object.fromEntries(new URLSearchParams(query)) };
}

export const route = () => routeOf(pending?.over === location.hash ? pending.hash : location.hash);

/** @param {string} view @param {Query} place */
export function addressOf(view, place = {}) {
  const said = Object.entries(place).filter(([, value]) => value !== "");
  const query = new URLSearchParams(said.map(([name, value]) => [name, String(value)]));
  return said.length > 0 ? `#${view}?${query}` : `#${view}`;
}

/** A step that Back undoes. @param {string} address */
export function goToAddress(address) {
  writePending();
  if (address === location.hash) window.dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = address;
}

/** @param {string} view @param {Query} place */
export const go = (view, place = {}) => goToAddress(addressOf(view, place));

/** A change within one step. @param {string} view Unless the user has left it. @param {Query} changes */
export function amend(view, changes) {
  if (route().view !== view) return;
  replaceAddress(addressOf(view, { ...route().place, ...changes }));
  rememberPlace();
}

/** @returns {Record<string, string>} */
const places = () => recall("places", {}, "sessionStorage");

/** @param {Record<string, string>} addresses By view. */
function setPlaces(addresses) {
  remember("places", addresses, "sessionStorage");
  for (const link of document.querySelectorAll("a[data-view]")) {
    const name = link.getAttribute("data-view") ?? "";
    link.setAttribute("href", addresses[name] ?? `#${name}`);
  }
}

/** The links to a view lead to where the user last was in it. */
export function rememberPlace() {
  const { view, place } = route();
  const address = addressOf(view, { ...place, projector: "", file: "", line: "", choosing: "" });
  setPlaces({ ...places(), [view]: address });
}

/** @param {string} view */
export const lastPlaceIn = (view) => routeOf(places()[view] ?? "#").place;

/** @param {string} [id] Only those in that document. */
export function forgetPlaces(id) {
  const others = Object.entries(places()).filter(([, it]) => id && routeOf(it).place.id !== id);
  setPlaces(Object.fromEntries(others));
}
