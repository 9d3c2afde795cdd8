// Asking the server, and telling the player when it says no.
import { byId } from "./dom.js";
import { language, say, word } from "./words.js";

/** @typedef {Record<string, string | number>} Query */

/** Its message is for the player. */
class Refusal extends Error {}

/** @param {string} route @param {Query} query @param {BodyInit | null} body Null makes it a GET. */
export async function send(route, query, body) {
  const parameters = new URLSearchParams({ lang: language() });
  for (const [name, value] of Object.entries(query)) parameters.set(name, String(value));
  const init =
    body === null
      ? {}
      : { method: "POST", body, headers: { "Content-Type": "application/octet-stream" } };
  const response = await fetch(`/api/${route}?${parameters}`, init).catch(() => null);
  if (response?.ok) return response;
  const reason = await response?.json().catch(() => null);
  throw new Refusal(reason ? say(reason.error) : word("noServer"));
}

/** @param {string} route @param {Query} query @param {BodyInit | null} body */
const ask = async (route, query = {}, body = "") => (await send(route, query, body)).json();

/**
 * @type {{
 *   table(): Promise<Table>, begin(settings: Query): Promise<Table>, tick(): Promise<Table>,
 *   play(game: Sitting, event: string): Promise<Table>,
 *   games(query: Query, body: BodyInit): Promise<Listing>,
 *   game(query: Query, body: BodyInit): Promise<{text: string}>,
 *   line(query: Query, text: string): Promise<Line>, analysis(text: string): Promise<Analysis>
 * }}
 */
export const api = {
  table: () => ask("table", {}, null),
  begin: (settings) => ask("table/new", settings),
  tick: () => ask("table/tick"),
  play: (game, event) =>
    ask("table/play", { serial: game.serial, step: game.scene.step.step }, event),
  games: (query, body) => ask("games", query, body),
  game: (query, body) => ask("game", query, body),
  line: (query, text) => ask("line", query, text),
  analysis: (text) => ask("analysis", {}, text),
};

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = byId("toast");
  element.textContent = text;
  element.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.hidden = true), 2000 + 40 * text.length);
}

/**
 * The answer, or nothing once the player has been told why not.
 * @template Answer
 * @param {Promise<Answer>} asking
 */
export async function attempt(asking) {
  try {
    return await asking;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message);
    return undefined;
  }
}
