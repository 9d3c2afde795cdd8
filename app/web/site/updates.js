// The page's side of the offline copy: asking for it, and saying how it stands.
import { toast } from "../page/dialogs.js";
import { onClick } from "../page/dom.js";
import { showNotice } from "../page/notices.js";
import { word } from "../page/words.js";
import { isSingleFile } from "./assets.js";

const RETRY_MILLISECONDS = 60_000;
const VERSION = document.querySelector("meta[name=version]")?.getAttribute("content");

/** There is none on plain HTTP, and where site data is blocked even asking throws. */
function serviceWorkers() {
  try {
    return isSingleFile ? undefined : navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

const workers = serviceWorkers();

/** A worker takes over only once it has the whole of its version, which it then names. */
function askForVersion() {
  workers?.controller?.postMessage("version");
}

/** Has the rest of the site fetched, and any newer version. A download that broke off goes on later. */
export async function keepForOffline() {
  if (!workers) return;
  if (!workers.controller) showNotice("offline", "notYetOffline");
  try {
    const registration = await workers.register("offline.js");
    await registration?.update();
  } catch (error) {
    console.warn(error);
  }
  if (!workers.controller) setTimeout(keepForOffline, RETRY_MILLISECONDS);
}

const wasKept = Boolean(workers?.controller);
workers?.addEventListener("controllerchange", askForVersion);
workers?.addEventListener("message", ({ data }) => {
  showNotice("offline", "readyOffline");
  if (data !== VERSION) showNotice("update", "newVersion");
  else if (!wasKept) toast(word("readyOffline"));
});
workers?.startMessages();
window.addEventListener("online", keepForOffline);
onClick("reload", () => location.reload());
askForVersion();
