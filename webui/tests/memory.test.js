// Asking in one's own words, and what is remembered.

import assert from "node:assert/strict";
import { test } from "node:test";

import { button, clickAndAnswer, follow, goTo, launch, link, main, signIn, title } from "./support/browser.js";
import { Doctor } from "./support/doctor.js";
import { Flag } from "./support/flag.js";
import { shows } from "./support/waiting.js";

test("a complaint starts an investigation, and a request for a change only fills in its form", async (t) => {
  const doctor = await (await Doctor.seeded()).serve(t);
  const page = await signIn(await (await launch(t))(), doctor.url, "admin");
  const ask = async (text) => {
    await page.getByLabel("What is wrong?").fill(text);
    await button(main(page), "Ask").click();
  };
  await ask("flush the page cache on the blog");
  await shows(main(page), "That asks for a change");
  await follow(link(main(page), /^Empty a site's caches/));
  assert.match(await page.getByLabel("Site", { exact: true }).inputValue(), /^blog\.test@/);
  assert.equal(await page.locator("#set-cache").inputValue(), "page");

  await goTo(page, /^Ask/);
  await ask("<b>the blog</b> has given a bad gateway for 2 hours");
  await shows(page.locator("#about"), "<b>the blog</b> has given");
  const [plan] = (await doctor.api("GET /workplans?limit=1")).items;
  assert.deepEqual([plan.operation, plan.inputs.window], ["investigate-502", "135m"]);
});

test("a second incident recalls the first, and a person can correct that, forget it, and make a rule", async (t) => {
  const doctor = await (await Doctor.seeded()).serve(t);
  const page = await signIn(await (await launch(t))(), doctor.url, "admin");
  const [first, second] = [await Flag.incident(doctor), await Flag.incident(doctor)];
  await page.goto(`${doctor.url}/incidents/${second.incident}`);
  await shows(page.locator("#recalled"), `from ${first.incident}`);
  await follow(page.locator("#recalled").getByRole("link", { name: /^MEM-/ }).first());
  await page.getByLabel("What is true").fill("It was <i>planned</i> work");
  await button(page, "Correct").click();
  await shows(title(page), "It was <i>planned</i> work");
  await clickAndAnswer(button(page, "Forget"), "accept");
  await shows(title(page), "Memory");

  await page.getByLabel("What to remember").fill("Never restart anything on the blog");
  await follow(button(page, "Remember"));
  await shows(main(page), "deny restart-service on blog.test");
  await button(page, "Make it policy").click();
  await shows(page.locator("#rule"), "It is policy");
  assert.equal((await doctor.audit("memory_confirmed"))[0].actor, "user:admin");
});
