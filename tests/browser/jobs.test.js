import { test } from "node:test";
import { DESKTOP, KOREAN_PHONE, open, screenshot } from "./harness.js";
import { convertRecords, runTournament, writeGuide } from "./jobs.js";

for (const [size, device] of [
  ["desktop", DESKTOP],
  ["phone", KOREAN_PHONE],
]) {
  for (const job of [convertRecords, writeGuide, runTournament]) {
    test(`${job.name}, on a ${size}`, async (t) => {
      const bench = await open(t, "", device);
      await screenshot(bench.page, `home-${size}`);
      await job(bench, size);
    });
  }
}
