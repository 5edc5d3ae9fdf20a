// From a new installation to a resolved incident: in the browser alone, behind an HTTPS proxy, on a real fault.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  button, card, download, follow, goTo, launch, link, main, row, status, title, watchForTrouble, withoutReload,
} from "./support/browser.js";
import { Doctor, PASSWORD } from "./support/doctor.js";
import { httpStatus, injectFault, labHost } from "./support/lab.js";
import { serveBehindProxy } from "./support/proxy.js";
import { steps } from "./support/steps.js";
import { shows } from "./support/waiting.js";

test("a first run leads to a resolved incident", async (t) => {
  const [step, host] = [steps(t), labHost()];
  const [doctor, newPage] = [await serveBehindProxy(t, await Doctor.empty()), await launch(t)];
  const [page, setupLink] = [await newPage({ timezoneId: "Asia/Kolkata" }), await doctor.setupLink()];
  const trouble = await watchForTrouble(page, doctor.url);
  let fault;

  await step("the printed link creates the admin", async () => {
    assert.ok(setupLink.startsWith(`${doctor.url}/setup`), setupLink);
    await page.goto(setupLink);
    await page.getByLabel("Name").fill("admin");
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByLabel("Once more").fill(PASSWORD);
    await follow(button(page, "Create the admin"));
    await shows(title(page), "Add a host");
  });

  await step("the session cookie is Secure, HttpOnly and kept to the public path", async () => {
    const cookies = (await page.context().cookies()).map(({ secure, httpOnly, path }) => ({ secure, httpOnly, path }));
    assert.deepEqual(cookies, [{ secure: true, httpOnly: true, path: new URL(doctor.url).pathname }]);
  });

  await step("the link works only once", async () => {
    const stranger = await newPage();
    assert.equal((await stranger.goto(setupLink)).status(), 403);
    await shows(main(stranger), "This link has been used");
    await stranger.close();
  });

  await step("a new host shows its fingerprint, and then its sites with no reload", async () => {
    await page.getByLabel("Name").fill("web1");
    await page.getByLabel("Login").fill(host.login);
    await page.getByLabel("Private key file").fill(host.key);
    await button(page, "Fetch its fingerprint").click();
    await shows(title(page), "Is this the fingerprint of web1?");
    assert.equal(await page.getByText(/^SHA256:/).innerText(), host.fingerprint);

    await follow(button(page, "It matches. Add the host"));
    await withoutReload(page, async () => {
      for (const { domain } of host.sites) await link(card(page, "Sites"), domain).waitFor();
      await button(page, "Discover again").waitFor();
    });
  });

  await step("a fact shows its certainty and its age", async () => {
    await follow(link(page, "shop.test"));
    const facts = card(page, "Facts").getByRole("row");
    await shows(facts, /path\s*\/var\/www\/shop\s*Verified\s+(just now|.+ ago)/);
    await shows(facts, /table_prefix\s*\w+\s*Inferred\s+(just now|.+ ago)/);
  });

  await step("the mode is set to Copilot", async () => {
    await goTo(page, "Settings");
    await page.getByRole("radio", { name: "Copilot" }).check();
    await button(page, "Save mode").click();
    await link(page, "Mode: copilot").waitFor();
  });

  await step("an investigation names the cause and its confidence, with no reload", async () => {
    fault = await injectFault("stale-socket");
    assert.equal(await httpStatus("shop.test"), "502");
    await goTo(page, "Operations");
    await follow(link(page, "Find out why a site answers 502"));
    await page.getByLabel("Site", { exact: true }).fill("shop.test");
    await follow(button(page, "Run"));
    await withoutReload(page, () => shows(main(page), "A fix waits for your approval"));
    await shows(title(page), /shop\.test: .*socket/);
    await shows(page.locator("#verdict"), /\b[7-9]\d% sure/);
  });

  await step("the chain leads from the root cause to the symptom", async () => {
    const links = await card(page, "From cause to symptom").locator("summary").allTextContents();
    assert.match(links[0], /Root cause/);
    assert.ok(links[0].includes(fault.subject), links[0]);
    assert.match(links.at(-1), /Symptom[^]*502/);
  });

  await step("what was ruled out is listed with its reasons, and the errors are charted", async () => {
    await shows(row(card(page, "Ruled out"), "PHP-FPM is not running"), /is running/);
    await card(page, "Could not be checked").waitFor();
    await page.getByRole("img", { name: /over time: [1-9]\d* in all/ }).waitFor();
    assert.ok((await page.locator(".chart .bar").count()) > 0);
    assert.equal(await page.locator(".chart .change").count(), 0);
  });

  await step("view evidence: a link of the chain opens it, with the matching lines marked", async () => {
    const root = row(card(page, "From cause to symptom"), "Root cause");
    const excerpt = root.getByRole("figure").filter({ has: page.locator("mark", { hasText: fault.subject }) });
    await root.getByText("Root cause").click();
    await follow(excerpt.first().getByRole("link"));
    await shows(card(page, "Output").locator("mark"), fault.subject);
  });

  await step("view incidents: the list and the overview lead to it", async () => {
    await goTo(page, "Overview");
    await shows(card(page, "Needs a person"), "AP-1");
    await shows(card(page, "Open incidents"), "INC-1");
    await goTo(page, "Incidents");
    await shows(row(page, "INC-1"), "Needs approval");
    await follow(row(page, "INC-1").getByRole("link"));
    await shows(title(page), "shop.test");
  });

  await step("the approval shows the commands, the diff, the sites, the checks and the rollback", async () => {
    await follow(link(page, "Review the fix"));
    await shows(card(page, "Commands"), /sed .*shop\.test[^]*systemctl reload/);
    await shows(card(page, "What changes").locator("del"), fault.subject);
    await shows(card(page, "What changes").locator("ins"), "php8.4-fpm-shop.sock");
    const affected = await card(page, "Sites affected").getByRole("listitem").allInnerTexts();
    assert.deepEqual(affected.sort(), host.sites.map(({ domain }) => domain).sort());
    await shows(card(page, "Checks that follow").getByRole("listitem"), /site/);
    await shows(card(page, "Rollback"), /cp .*shop\.test[^]*systemctl reload/);
    assert.equal(await httpStatus("shop.test"), "502", "nothing has been changed yet");
  });

  await step("approve a pending operation: the incident resolves with no reload", async () => {
    await page.getByLabel("Comment").fill("The diff is right");
    await Promise.all([page.waitForEvent("load"), button(page, "Approve and run").dblclick()]);
    await withoutReload(page, async () => {
      await shows(status(page), "Resolved");
      await shows(main(page), "Repaired. Nothing is needed from you");
      await shows(page.locator(".chart .legend"), "Point a site's virtual host");
    });
    assert.equal(await page.locator(".chart .change").count(), 1);
    assert.equal(await httpStatus("shop.test"), "200");
  });

  await step("the narrative tells the story in order, in the words of each role", async () => {
    const story = [
      /WPDoctor\s+INC-1 is open/,
      /Web Specialist\s+shop\.test answered 502/,
      /Operator\s+The cause on shop\.test is fpm-socket-mismatch/,
      /Specialist\s+Proposed: /,
      /admin\s+AP-1 is approved/,
      /Reviewer\s+Validation passed/,
      /INC-1 is resolved/,
    ];
    await shows(card(page, "Narrative"), story.at(-1));
    const [latest, older] = [page.url(), link(card(page, "Narrative"), "Older")];
    let told = await card(page, "Narrative").innerText();
    while (await older.count()) {
      await follow(older);
      told = (await card(page, "Narrative").innerText()) + told;
    }
    assert.match(told, new RegExp(story.map((line) => line.source).join("[^]*")));
    await page.goto(latest);
  });

  await step("the customer report has start, end, cause and fix, and names no other site", async () => {
    const [html, reader] = [await download(link(page, "Customer report")), await newPage()];
    await reader.setContent(html);
    const report = await main(reader).innerText();
    assert.match(report, /shop\.test/);
    assert.match(report, /Start\s+.*\d\d:\d\d.*IST/);
    assert.match(report, /End\s+.*\d\d:\d\d.*IST/);
    assert.match(report, /Cause\s+.*socket/);
    assert.match(report, /Fix\s+.*Point a site's virtual host/);
    assert.doesNotMatch(html, /blog|odd\.test|LABSECRET/);
  });

  await step("inspect audit records: the double click approved once", async () => {
    await follow(link(card(page, "Details"), "Audit"));
    assert.equal(await row(page, "Approval granted").count(), 1);
    await shows(row(page, "Approval granted"), /The diff is right[^]*user:admin/);
    const exported = await download(link(page, "Export"));
    for (const action of ["approval_granted", "change_started"]) {
      assert.equal(exported.split("\n").filter((line) => line.includes(action)).length, 1, action);
    }
    await follow(link(page, "Verify the chain"));
    await shows(title(page), "The audit trail is whole");
  });

  await step("the site's timeline has the incident and the change", async () => {
    await goTo(page, "Sites");
    await follow(link(page, "shop.test"));
    const timeline = card(page, "Incidents and changes");
    await shows(row(timeline, "Investigation"), "INC-1");
    await shows(row(timeline, "Change"), "Point a site's virtual host");
  });

  await step("no page on the way had an error, or called another origin", () => assert.deepEqual(trouble, []));
});
