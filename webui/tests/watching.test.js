// Schedules, the estate report with its mutes and files, and a search as a target.

import assert from "node:assert/strict";
import { test } from "node:test";

import { button, clickAndAnswer, follow, goTo, launch, link, main, row, signIn } from "./support/browser.js";
import { Doctor } from "./support/doctor.js";
import { Flag } from "./support/flag.js";
import { shows } from "./support/waiting.js";

test("an admin schedules a check, mutes what a report shows, and aims a rollout at a search", async (t) => {
  const doctor = await (await Doctor.seeded()).serve(t);
  const page = await signIn(await (await launch(t))(), doctor.url, "admin");
  await goTo(page, "Schedules");
  await page.getByLabel("Name").fill("nightly");
  await page.getByLabel("Operation").selectOption("wordpress-health");
  await page.getByLabel("Times").fill("3am");
  await button(page, "Save schedule").click();
  await shows(page.getByRole("alert"), "no crontab time");
  await page.getByLabel("Times").fill("0 3 29 2 *");
  await button(page, "Save schedule").click();
  await shows(row(page, "nightly"), "wordpress-health on every host");
  await clickAndAnswer(button(row(page, "nightly"), "Remove"), "accept");
  await shows(main(page), "Nothing runs by the clock");

  const { plan } = await Flag.incident(doctor, { text: "closed by <b>=SUM(1)</b>\n" });
  await page.goto(`${doctor.url}/workplans/${plan}`);
  await follow(link(main(page), "Report"));
  await shows(main(page), "<b>=SUM(1)</b>");
  const csv = await page.request.get(`${doctor.url}/reports/${plan}/file?format=csv`);
  assert.match(await csv.text(), /"blog\.test",.*"new",.*"flag-left-behind"/);
  await follow(page.locator("#problems-flag-left-behind h2 a"));
  await page.getByLabel("Reason").fill("Planned work");
  await button(page, "Mute").click();
  await shows(page.locator("#muted-flag-left-behind"), "Planned work");
  await goTo(page, "Reports");
  await button(page, "Unmute").click();
  await page.locator("#mutes").waitFor({ state: "detached" });

  await page.goto(`${doctor.url}/search?q=${encodeURIComponent("php >= 8")}`);
  await follow(link(main(page), "safe-core-update on these"));
  assert.equal(await page.getByLabel("Sites that run").inputValue(), "php >= 8");
  assert.ok(await page.getByLabel("A search").isChecked());
});
