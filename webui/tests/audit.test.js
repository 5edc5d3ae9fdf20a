// The performance audit of a real site, as its page shows it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { card, launch, signIn } from "./support/browser.js";
import { Doctor } from "./support/doctor.js";
import { inspect } from "./support/inspect.js";
import { shows } from "./support/waiting.js";

test("the audit's page draws where the time goes, the largest part first", async (t) => {
  const [doctor, newPage] = [await (await Doctor.seeded()).serve(t), await launch(t)];
  const { incident } = await doctor.run("wordpress-performance-audit", {});
  const page = await signIn(await newPage(), doctor.url, "admin");
  await page.goto(`${doctor.url}/incidents/${incident}`);

  const split = card(page, "Where the time goes");
  await shows(split, "WordPress's own PHP");
  const widths = await split.locator("rect").evaluateAll((bars) => bars.map((bar) => parseFloat(bar.getAttribute("width"))));
  assert.deepEqual(widths, widths.toSorted((a, b) => b - a));
  const whole = widths.reduce((sum, width) => sum + width, 0);
  assert.ok(whole > 95 && whole < 101, `the parts make ${whole}%`);
  assert.deepEqual(await inspect(page, "audit"), []);
});
