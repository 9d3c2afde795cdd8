// As much of WebDriver as other_browsers.js needs. Playwright drives only its own builds of these.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = Number(process.env.BOKGI_PATIENCE ?? 120_000);
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries until `attempt` gives something. */
async function eventually(what, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(100)) {
    const result = await attempt().catch((error) => void (cause = error));
    if (result) return result;
  }
  throw new Error(`never: ${what}`, { cause });
}

/** A new profile in the browser that `driver` starts. */
export async function startBrowser(test, { driver, capabilities }) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  async function send(method, path, body) {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  let session = "";
  test.after(async () => {
    if (session) await send("DELETE", session).catch(() => {});
    child.kill();
  });
  await eventually(`${driver} answers`, () => send("GET", "/status"));
  const started = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  session = `/session/${started.sessionId}`;
  await send("POST", `${session}/window/rect`, { width: 1280, height: 1000 });

  const run = (script, ...args) =>
    send("POST", `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
  const findShown = (selector, text) =>
    [...document.querySelectorAll(selector)].find(
      (it) => it.getClientRects().length > 0 && it.textContent.includes(text),
    );
  const find = (selector, text = "") =>
    eventually(`${selector} ${text}`, () => run(findShown, selector, text));
  /** The page may draw an element again between finding it and using it. */
  const use = (selector, text, action, body) =>
    eventually(`${action} ${selector}`, async () => {
      const element = (await find(selector, text))[ELEMENT];
      await send("POST", `${session}/element/${element}/${action}`, body);
      return true;
    });
  const perform = (source) => send("POST", `${session}/actions`, { actions: [source] });
  return {
    version: started.capabilities.browserVersion,
    run,
    find,
    until: (script, ...args) => eventually(String(script), () => run(script, ...args)),
    go: (url) => send("POST", `${session}/url`, { url }),
    reload: () => send("POST", `${session}/refresh`, {}),
    click: (selector, text = "") => use(selector, text, "click", {}),
    type: (selector, text) => use(selector, "", "value", { text }),
    clickAt: (x, y) =>
      perform({
        type: "pointer",
        id: "mouse",
        actions: [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ],
      }),
    press: (keys) =>
      perform({
        type: "key",
        id: "keyboard",
        actions: [...keys].flatMap((value) => [
          { type: "keyDown", value },
          { type: "keyUp", value },
          { type: "pause", duration: 20 },
        ]),
      }),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
  };
}
