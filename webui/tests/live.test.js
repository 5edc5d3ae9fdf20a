// Pages keep themselves current without getting in the reader's way.

import assert from "node:assert/strict";
import { test } from "node:test";

import { card, goTo, launch, link, main, row, signIn, status, title, withoutReload } from "./support/browser.js";
import { Doctor } from "./support/doctor.js";
import { Flag } from "./support/flag.js";
import { serveBehindProxy } from "./support/proxy.js";
import { shows } from "./support/waiting.js";

test("pages are live", async (t) => {
  const [doctor, newPage] = [await serveBehindProxy(t, await Doctor.seeded()), await launch(t)];
  const page = await signIn(await newPage({ viewport: { width: 1440, height: 500 } }), doctor.url, "oncall");
  const { incident, approval } = await Flag.incident(doctor);
  const note = page.getByLabel("Note", { exact: true });

  await t.test("follow live activity", async () => {
    await goTo(page, "Activity");
    await withoutReload(page, async () => {
      await Flag.incident(doctor, { text: "closed by a-new-plugin\n", site: "odd.test" });
      await shows(row(main(page), "A flag was raised by a-new-plugin"), "Linux Specialist");
      await page.getByRole("link", { name: "2 changes wait for approval" }).waitFor();
    });
    assert.match(await page.title(), /^\(2\) Activity/);
  });

  await t.test("new lines above do not move what is being read", async () => {
    const line = main(page).getByRole("listitem").filter({ hasText: "raised by maintenance-mode" });
    await line.evaluate((element) => element.scrollIntoView({ block: "center", behavior: "instant" }));
    const [before, scrolled] = [await line.boundingBox(), await page.evaluate(() => scrollY)];
    assert.ok(scrolled > 0);
    await doctor.api(`POST /incidents/${incident}/notes`, { text: "A line at the top" });
    await shows(main(page), "A line at the top");
    assert.ok(Math.abs((await line.boundingBox()).y - before.y) <= 1);
  });

  await t.test("an update keeps the focus, typed text, its caret, its place and an open fold", async () => {
    await page.goto(`${doctor.url}/incidents/${incident}`);
    await page.getByText("Root cause").click();
    await note.click();
    await page.keyboard.type("Half thought");
    for (let left = "thought".length; left > 0; left -= 1) await page.keyboard.press("ArrowLeft");
    const before = await note.boundingBox();
    assert.ok((await page.evaluate(() => scrollY)) > 0);

    await withoutReload(page, async () => {
      await doctor.api(`POST /approvals/${approval}/approve`, {});
      await shows(status(page), "Resolved");
    });
    assert.ok(Math.abs((await note.boundingBox()).y - before.y) <= 1, "the box has not moved");
    await page.keyboard.type("a ");
    assert.equal(await note.inputValue(), "Half a thought");
    assert.ok(await page.getByRole("figure").locator("mark").isVisible(), "the fold is open");
  });

  await t.test("a comment is shown again when someone else's decision takes its form away", async () => {
    const [other, raised] = [await page.context().newPage(), await Flag.incident(doctor, { site: "blog.test" })];
    await other.goto(`${doctor.url}/approvals/${raised.approval}`);
    await other.getByLabel("Comment").fill("Wait for the <b>backup</b>");
    await doctor.api(`POST /approvals/${raised.approval}/deny`, {});
    await shows(other.locator("#toast"), "this was not sent: Wait for the <b>backup</b>");
    await other.close();
  });

  await t.test("a page says that the server is gone, and catches up after a restart", async () => {
    // The proxy answers 502 meanwhile, and the port itself refuses the connection.
    const direct = await newPage();
    await direct.context().addCookies((await page.context().cookies()).map((each) => ({ ...each, secure: false })));
    await direct.goto(doctor.directUrl + new URL(page.url()).pathname);
    const pages = [page, direct];
    const notice = (each) => each.getByRole("status").filter({ hasText: "WPDoctor can't be reached" });

    const restart = async () => {
      const badGateway = page.waitForResponse((response) => response.status() === 502);
      await doctor.server.stop("SIGKILL");
      await Promise.all([badGateway, ...pages.map((each) => notice(each).waitFor())]);
      await doctor.cli("incident", "note", incident, "Written while the server was down");
      await doctor.start();
      for (const each of pages) {
        await shows(card(each, "Narrative"), "Written while the server was down");
        await notice(each).waitFor({ state: "hidden" });
      }
      await doctor.api(`POST /incidents/${incident}/notes`, { text: "Written after the restart" });
      for (const each of pages) await shows(card(each, "Narrative"), "Written after the restart");
    };
    await note.fill("Typed before the crash");
    await withoutReload(page, () => withoutReload(direct, restart));
    assert.equal(await note.inputValue(), "Typed before the crash");
    await direct.close();
  });

  await t.test("a page says so when its reader has been signed out", async () => {
    await doctor.api("DELETE /users/oncall");
    await shows(page.getByRole("status"), "You have been signed out");
    const [tab] = await Promise.all([page.context().waitForEvent("page"), link(page, "Sign in").click()]);
    await shows(title(tab), "Sign in");
    assert.equal(await note.inputValue(), "Typed before the crash");
  });
});

test("a page is whole while the records behind it change", async (t) => {
  const [doctor, newPage] = [await (await Doctor.seeded()).serve(t), await launch(t)];
  const page = await signIn(await newPage(), doctor.url, "oncall");
  const [{ folder }, statuses] = [await new Flag().raise(), new Set()];
  let isChanging = true;
  const read = async (path) => {
    while (isChanging) statuses.add((await page.request.get(`${doctor.url}${path}`)).status());
  };
  const change = async () => {
    for (let round = 0; round < 20; round++) {
      const { approval } = await doctor.run("lower-flag", { folder });
      await doctor.api(`POST /approvals/${approval}/deny`, {});
    }
  };
  const readers = ["/", "/approvals", "/tasks", "/workplans", "/hosts", "/settings"].map(read);
  await Promise.all([change().finally(() => (isChanging = false)), ...readers]);
  assert.deepEqual([...statuses], [200]);
});
