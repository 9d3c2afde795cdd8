// Pulling an Alkkagi stone, by mouse or finger.
import { centreOf } from "./harness.js";

export const stoneOn = (page, name) =>
  centreOf(page, `main:visible [data-stone="${name}"] :is(.black, .white)`);

export async function dragMouse(page, from, to, whileHeld) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await whileHeld?.();
  await page.mouse.up();
}

/** The events bear their own times, so a busy machine does not change the gesture. */
export async function gesture(page, path, beforeRelease) {
  const device = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const touch = (type, milliseconds, ...points) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      timestamp: start + milliseconds / 1000,
      touchPoints: points.map(([x, y]) => ({ x, y })),
    });
  for (const [index, [milliseconds, at]] of path.slice(0, -1).entries())
    await touch(index === 0 ? "touchStart" : "touchMove", milliseconds, at);
  await beforeRelease?.();
  await touch("touchEnd", path.at(-1)[0]);
}

export const dragFinger = (page, from, to, whileHeld) =>
  gesture(page, [[0, from], [100, to], [300]], async () => {
    await page.waitForSelector("#play .taut");
    await whileHeld?.();
  });
