// How a request reaches the service, which is all that the page knows of a server.
import { recall, remember } from "./memory.js";

/** Whether the service runs in the page itself, as it does on the static site. @type {boolean} */
export const isInPage = false;

const OWN_TOKEN = new URLSearchParams(location.search).get("token") ?? "";
// The program may be started again, and then the tab that is opened last has its token for all.
remember("token", OWN_TOKEN);

/** The server does not say how far it is. @type {Deliver} */
export async function deliver(route, parameters, body) {
  const headers = { "Content-Type": "application/octet-stream" };
  // A cancellation has to go out even as the page closes.
  const init =
    body === null ? {} : { method: "POST", body, headers, keepalive: route === "cancel" };
  try {
    const token = recall("token", OWN_TOKEN);
    const response = await fetch(`/api/${route}?token=${token}&${parameters}`, init);
    const note = decodeURIComponent(response.headers.get("Bokgi-Note") ?? "");
    return { status: response.status, content: await response.blob(), note };
  } catch {
    return null;
  }
}
