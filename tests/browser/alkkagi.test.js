import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DESKTOP,
  PHONE,
  assertFinishedAndValid,
  begin,
  centreOf,
  reach,
  screenshot,
  serve,
  table,
  visit,
} from "./harness.js";

const stoneOn = (page, name) => centreOf(page, `#play [data-stone="${name}"] :is(.black, .white)`);

async function dragMouse(page, from, to, whileHeld) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await whileHeld?.();
  await page.mouse.up();
}

async function dragFinger(page, from, to, whileHeld) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y]) => ({ x, y })),
    });
  await touch("touchStart", from);
  await touch("touchMove", to);
  await page.waitForSelector("#play .taut");
  await whileHeld?.();
  await touch("touchEnd");
}

// Straight lines stay straight in perspective, so pulling straight away from a target aims at it.
const pulling = (drag) => async (page, own, their, _stones, whileHeld) => {
  const [[x, y], [tx, ty]] = [await stoneOn(page, own), await stoneOn(page, their)];
  const share =
    (0.2 * (await page.locator("#play .board").boundingBox()).width) / Math.hypot(tx - x, ty - y);
  await drag(page, [x, y], [x + share * (x - tx), y + share * (y - ty)], whileHeld);
};

async function typeShot(page, own, their, stones, whileHeld) {
  const press = async (key, times) => {
    for (let i = 0; i < times; ++i) await page.keyboard.press(key);
  };
  while ((await page.getAttribute("#play .chosen", "data-stone")) !== own)
    await press("ArrowRight", 1);
  await press("Enter", 1);
  const [dx, dy] = [0, 1].map(
    (axis) => (stones[own][1] < 9.8 ? 1 : -1) * (stones[their][axis] - stones[own][axis]),
  );
  const degrees = (Math.atan2(dx, dy) * 180) / Math.PI;
  const key = degrees > 0 ? "ArrowRight" : "ArrowLeft";
  await press(key, Math.floor(Math.abs(degrees) / 2));
  await press(`Shift+${key}`, Math.round((Math.abs(degrees) % 2) * 4));
  await press("ArrowUp", 6);
  await whileHeld?.();
  await press("Enter", 1);
}

function nearestPair({ standing, step }) {
  const names = Object.keys(standing);
  const pairs = names.flatMap((own) =>
    names
      .filter((their) => own[0] === step.next[0] && their[0] !== own[0])
      .map((their) => [own, their]),
  );
  const apart = ([a, b]) =>
    Math.hypot(standing[a][0] - standing[b][0], standing[a][1] - standing[b][1]);
  return pairs.sort((a, b) => apart(a) - apart(b))[0];
}

for (const [hand, device, shoot] of [
  ["mouse", DESKTOP, pulling(dragMouse)],
  ["touch", PHONE, pulling(dragFinger)],
  ["keyboard", DESKTOP, typeShot],
]) {
  test(`a whole match, by ${hand}`, async (t) => {
    const server = await serve(t);
    const page = await visit(t, server.url, device);
    await begin(page, {
      game: "alkkagi",
      stones: "5",
      mode: hand === "touch" ? "until-kkwaek" : "alternate",
    });
    for (let step = 0; ; ++step) {
      await reach(page, step);
      const { scene } = await table(server);
      if (scene.step.result) break;
      assert.ok(step < 60, "the shots hit nothing");
      assert.equal(
        await page.locator("#play .ring").count(),
        Object.keys(scene.standing).filter((name) => name[0] === scene.step.next[0]).length,
      );
      if (step === 3) await page.click("#play .tilt").then(() => page.focus("#play .board"));
      await shoot(
        page,
        ...nearestPair(scene),
        scene.standing,
        () => step % 2 === 0 && step < 5 && screenshot(page, `alkkagi-${hand}-${step}`),
      );
    }
    await screenshot(page, `alkkagi-won-${hand}`);
    assert.ok(server.steps()[1].collisions > 0);
    assertFinishedAndValid(server);
  });
}

for (const view of ["tilted", "flat"]) {
  test(`aiming is exact in the ${view} view, and a short pull cancels`, async (t) => {
    const server = await serve(t);
    const page = await visit(t, server.url);
    await begin(page, { game: "alkkagi", stones: "10" });
    await reach(page, 0);
    if (view === "flat") await page.click("#play .tilt");
    const from = await stoneOn(page, "b3");
    await dragMouse(page, from, [from[0], from[1] + 4]);
    assert.equal((await table(server)).scene.step.step, 0);
    // Pulled onto other stones, the pull is the difference of places that the server knows.
    const { standing } = (await table(server)).scene;
    const onto = Object.keys(standing).find(
      (name) =>
        name[0] === "b" &&
        standing[name].every(
          (value, axis) => value !== standing.b3[axis] && Math.abs(value - standing.b3[axis]) < 3.5,
        ),
    );
    await dragMouse(page, from, await stoneOn(page, onto));
    await reach(page, 1);
    const pull = (await table(server)).text.match(/b3 pull (\S+)/)[1].split(",");
    for (const axis of [0, 1])
      assert.ok(
        Math.abs(pull[axis] - (standing[onto][axis] - standing.b3[axis])) < 0.005,
        `pulled ${pull}`,
      );
  });
}

test("the clock, a timeout, the call and the sets all show", async (t) => {
  const server = await serve(t);
  await fetch(`${server.url}api/table/new?game=alkkagi&stones=5&best-of=3&clock=2`, {
    method: "POST",
    body: "",
  });
  const page = await visit(t, server.url);
  assert.match(await page.textContent("#play .player.black"), /Sets 0.*\d s/);
  assert.match(await page.textContent("#play .timeouts"), /Timeouts 1/);

  await fetch(`${server.url}api/table/new?game=alkkagi&stones=5&best-of=3`, {
    method: "POST",
    body: "",
  });
  const play = (step, body) =>
    fetch(`${server.url}api/table/play?serial=2&step=${step}`, { method: "POST", body });
  // Each side throws four stones away, and then Black its last.
  for (let step = 0; step < 8; ++step)
    await play(step, `${"bw"[step % 2]}${(step >> 1) + 1} pull 0,${step % 2 ? -4 : 4}`);
  await page.reload();
  await reach(page, 8);
  const from = await stoneOn(page, "b5");
  await dragMouse(page, from, [from[0], from[1] - 100]);
  assert.match(
    await page.textContent(".banner:has-text('set'):visible"),
    /kkwaek.*White takes the set/i,
  );
  await screenshot(page, "alkkagi-set");
  await reach(page, 9);
  assert.deepEqual(await page.locator("#play .sets").allTextContents(), ["Sets 0", "Sets 1"]);
  assert.equal(await page.locator("#play [data-stone]").count(), 10);
});
