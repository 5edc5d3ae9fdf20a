// From the page of updates to a rollout and back, and the rules and the freeze that can stand in its way.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  button, card, clickAndAnswer, follow, goTo, launch, main, refusal, signIn, status,
} from "./support/browser.js";
import { Doctor } from "./support/doctor.js";
import { labHost, onHost } from "./support/lab.js";
import { steps } from "./support/steps.js";
import { shows } from "./support/waiting.js";

const stamps = async () => (await onHost("ls /srv/stamps")).trim().split("\n");

test("an update is rolled out on one approval, and rolled back", async (t) => {
  const [step, doctor, newPage] = [steps(t), await (await Doctor.seeded()).serve(t), await launch(t)];
  const page = await signIn(await newPage(), doctor.url, "admin");
  await onHost(`install -d -o ${labHost().user} /srv/stamps; cd /srv/stamps; touch blog.test.old odd.test.old shop.test.old`);

  await step("a site that is unticked is held back", async () => {
    await goTo(page, "Updates");
    await page.getByLabel("stamp old → new").check();
    await follow(button(page, "Choose the sites"));
    await page.getByLabel("odd.test").uncheck();
    await page.getByLabel("Time to watch the canary").fill("1s");
    await follow(button(page, "Start the rollout"));
    await shows(main(page), "A rollout over 2 targets");
    await shows(page.locator("#pending"), "1 change waits");
  });

  await step("one answer changes both", async () => {
    await follow(page.locator("#pending"));
    await shows(page.locator("#rollout"), "shop.test");
    await follow(button(page, "Approve and run"));
    await shows(status(page), "Completed");
    assert.deepEqual(await stamps(), ["blog.test.new", "odd.test.old", "shop.test.new"]);
  });

  const plan = page.url();
  await step("rules with a mistake are refused, and what was typed stays", async () => {
    await goTo(page, "Settings");
    await page.getByLabel("As YAML").fill("overides: []");
    await button(page, "Save rules").click();
    await shows(refusal(page.locator("#rules")), "did you mean `overrides`?");
    assert.equal(await page.getByLabel("As YAML").inputValue(), "overides: []");
  });

  await step("a freeze shows on every page, and keeps a rollback from starting", async () => {
    await card(page, "Freeze").getByLabel("Reason").fill("The sale");
    await button(page, "Freeze changes").click();
    await shows(page.locator("#frozen"), "The sale");
    await page.goto(plan);
    await clickAndAnswer(button(page, "Roll back"), "accept");
    await shows(page.locator("body"), "all changes are frozen");
    await doctor.api("DELETE /freeze");
  });

  await step("a rollback is asked about, and puts things back", async () => {
    await clickAndAnswer(button(page, "Roll back"), "accept");
    await shows(page.locator("#pending"), "for approval");
    await shows(status(page), "Waiting");
    for (const { id } of (await doctor.api("GET /approvals?status=pending")).items) {
      await doctor.api(`POST /approvals/${id}/approve?wait=30`, {});
    }
    await shows(status(page), "Completed");
    assert.deepEqual(await stamps(), ["blog.test.old", "odd.test.old", "shop.test.old"]);
  });
});
