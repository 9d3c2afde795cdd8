// Reaching the service, and what it says of itself.
import { api } from "./api.js";
import { toast } from "./dialogs.js";
import { byId } from "./dom.js";
import { showNotice } from "./notices.js";
import { Refusal } from "./refusal.js";
import { isInPage } from "./transport.js";

const RETRY_MILLISECONDS = 5000;

/** @type {About & {figureOptions: Option[]}} */
export const about = { given: "", most_bytes: Infinity, formats: [], figureOptions: [] };

/** Keeps what it knew if there is no answer. */
export async function askAbout() {
  Object.assign(about, await api.about().catch(() => ({})));
}

/** @returns {Promise<unknown>} */
function worthAnotherTry() {
  return new Promise((resolve) => {
    setTimeout(resolve, RETRY_MILLISECONDS);
    window.addEventListener("online", resolve, { once: true });
    byId("try-again").onclick = resolve;
  });
}

/** @returns {Promise<Table>} */
async function askAll() {
  const [table, said, operations] = await Promise.all([api.table(), api.about(), api.operations()]);
  const options = operations.find(({ name }) => name === "render")?.options ?? [];
  Object.assign(about, said, { figureOptions: options });
  return table;
}

/** Tries until the service answers. @returns {Promise<Table>} */
export async function connect() {
  for (;;) {
    try {
      return await askAll();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status !== 0) return toast(error.message) ?? { log: "", language: "en" };
    }
    showNotice("loading", isInPage ? "notLoaded" : "noServer");
    byId("loading").classList.add("failed");
    await worthAnotherTry();
    showNotice("loading", "loading");
    byId("loading").classList.remove("failed");
  }
}
