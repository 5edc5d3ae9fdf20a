// Every kind of page, in light and dark, narrow and wide: no serious finding of axe-core, no sideways scrolling,
// no error in the console, and no request to another origin.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  button, follow, launch, link, main, row, signIn, status, title, watchForTrouble,
} from "./support/browser.js";
import { startDemo } from "./support/demo.js";
import { Doctor, PASSWORD } from "./support/doctor.js";
import { Flag } from "./support/flag.js";
import { inspect } from "./support/inspect.js";
import { labHost } from "./support/lab.js";
import { shows } from "./support/waiting.js";

test("every page is accessible, fits and keeps to itself", async (t) => {
  const newPage = await launch(t);

  await t.test("on a first run", async (t) => {
    const [doctor, page] = [await (await Doctor.empty()).serve(t), await newPage()];
    const { check, visit } = await sweep(t, page, doctor.url);
    await visit("sign-in", "/sign-in", "There are no users yet");
    await check("old-link", async () => {
      await page.goto(`${doctor.url}/setup?key=old`);
      await shows(main(page), "use the link that `wpdoctor serve` printed");
    });
    await check("setup", async () => {
      await page.goto(await doctor.setupLink());
      await page.getByLabel("Name").fill("admin");
      await page.getByLabel("Password").fill(PASSWORD);
      await page.getByLabel("Once more").fill("another password");
      await button(page, "Create the admin").click();
      await shows(page.getByRole("alert"), "The two passwords differ");
    });
    await check("add-host", async () => {
      await page.getByLabel("Once more").fill(PASSWORD);
      await follow(button(page, "Create the admin"));
    });
    await check("confirm-host", async () => {
      await page.getByLabel("Name").fill("web1");
      await page.getByLabel("Login").fill(labHost().login);
      await button(page, "Fetch its fingerprint").click();
      await shows(title(page), "Is this the fingerprint");
    });
    await visit("empty-overview", "/", "Add your first host");
    await visit("empty-board", "/tasks", "Each operation that you run becomes tasks");
    await visit("empty-incidents", "/incidents", "Start it from Operations");
    await check("not-found", async () => {
      await page.goto(`${doctor.url}/incidents/INC-99`);
      await shows(main(page), "Check the address");
    });
    await page.close();
  });

  await t.test("during a recorded incident", async (t) => {
    const [demo, page] = [await startDemo(t), await newPage()];
    const { check, visit } = await sweep(t, page, new URL(demo.link).origin);
    for (const path of ["", "incidents", "approvals", "workplans", "activity", "operations", "sites", "hosts"]) {
      await visit(path || "overview", `/${path}`);
    }
    await check("host", () => follow(main(page).getByRole("listitem").getByRole("link")));
    await check("site", () => follow(link(page, "shop.test")));
    await check("operation", () => follow(link(page, "Investigate")));
    await visit("audit", "/audit");
    await check("audit-check", () => follow(link(page, "Verify the chain")));
    await visit("board", "/tasks");
    await check("task", () => follow(row(page, "Needs approval").getByRole("link")));
    await check("plan", () => follow(page.locator("#about").getByRole("link", { name: /^WP-/ })));
    await check("incident", () => page.goto(demo.link));
    await check("evidence", () => follow(page.getByRole("figure").getByRole("link").first()));
    await check("approval", () => follow(page.getByRole("link", { name: "waits for approval" })));
    await check("resolved-incident", async () => {
      await follow(button(page, "Approve and run"));
      await shows(status(page), "Resolved");
    });
    await page.close();
  });

  await t.test("for an admin", async (t) => {
    const [doctor, page] = [await (await Doctor.seeded()).serve(t), await newPage()];
    await signIn(page, doctor.url, "admin");
    const { check, visit } = await sweep(t, page, doctor.url);
    const failed = await doctor.run("lower-flag", { folder: new Flag().folder });
    const dangerous = await doctor.run("delete-flag", { folder: new Flag().folder });
    const { incident, plan } = await Flag.incident(doctor, { text: `closed by ${"unbroken".repeat(20)}\n` });
    await visit("failed-task", `/tasks/${failed.task}?tab=attempts`, "Attempt 1");
    await visit("dangerous-approval", `/approvals/${dangerous.approval}`, "To approve, type");
    await check("closing-incident", async () => {
      await page.goto(`${doctor.url}/incidents/${incident}`);
      await button(page, "Close incident").click();
    });
    const memory = await doctor.api("POST /memories", { text: "never restart anything on the blog" });
    await visit("memories", "/memory", "Not confirmed");
    await visit("memory", `/memory/${memory.id}`, "It reads as a rule");
    await check("question", async () => {
      await page.goto(`${doctor.url}/ask`);
      await page.getByLabel("What is wrong?").fill("it is slow");
      await button(main(page), "Ask").click();
      await shows(main(page), "Which site or host");
    });
    await doctor.api("PUT /schedules/nightly", { operation: "wordpress-health", all: true, cron: "30 3 * * *" });
    await doctor.api("POST /alerts/generic", { site: "elsewhere.example", summary: "unbroken".repeat(20) });
    await visit("schedules", "/schedules", "nightly");
    await visit("alerts", "/alerts", "No site or host is known");
    await visit("search", "/search?q=php>5", "blog.test");
    await visit("reports", "/reports");
    await visit("report", `/reports/${plan}`, "1 of 1 checked");
    await visit("muting", `/reports/${plan}?problem=flag-left-behind`, "Mute it");
    await visit("bundles", "/bundles");
    await visit("settings", "/settings");
    await check("new-token", async () => {
      await page.getByLabel("Token name").fill("dashboard");
      await button(page, "Create token").click();
      await shows(title(page), "Copy the token");
    });
  });
});

/** `check` makes a subtest of the page that `reach` leads to, and `visit` of the page at a path. */
async function sweep(t, page, url) {
  const trouble = await watchForTrouble(page, url);
  const check = (name, reach) =>
    t.test(name, async () => {
      await reach();
      await unfold(page);
      assert.deepEqual([...(await inspect(page, name)), ...trouble.splice(0)], []);
    });
  const visit = (name, path, text) =>
    check(name, async () => {
      assert.equal((await page.goto(url + path)).status(), 200);
      if (text) await shows(main(page), text);
    });
  return { check, visit };
}

function unfold(page) {
  return page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
}
