// How a request reaches the service, which is all that the page knows of a server.

/**
 * Null if the service does not answer.
 * @param {string} route @param {URLSearchParams} parameters
 * @param {Blob | string | null} body Null makes it a GET.
 * @returns {Promise<Reply | null>}
 */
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
