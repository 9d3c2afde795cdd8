// How a request reaches the service, which is all that the page knows of a server.

/** Whether the service runs in the page itself, as it does on the static site. @type {boolean} */
export const isInPage = false;

/** The server does not say how far it is. @type {Deliver} */
export async function deliver(route, parameters, body) {
  const headers = { "Content-Type": "application/octet-stream" };
  // A cancellation has to go out even as the page closes.
  const init =
    body === null ? {} : { method: "POST", body, headers, keepalive: route === "cancel" };
  try {
    const response = await fetch(`/api/${route}?${parameters}`, init);
    const note = decodeURIComponent(response.headers.get("Bokgi-Note") ?? "");
    return { status: response.status, content: await response.blob(), note };
  } catch {
    return null;
  }
}
