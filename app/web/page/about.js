// What the service says of itself.
import { api, attempt } from "./api.js";

/** @type {About} */
export const about = { given: "", most_bytes: Infinity, formats: [] };

export async function askAbout() {
  Object.assign(about, await attempt(api.about()));
}
