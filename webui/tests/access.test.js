// Who may change things, and from where.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";

import { button, follow, launch, main, signIn } from "./support/browser.js";
import { crawl, kindOf } from "./support/crawl.js";
import { Doctor, PASSWORD } from "./support/doctor.js";
import { Flag } from "./support/flag.js";
import { labHost } from "./support/lab.js";
import { shows } from "./support/waiting.js";

const FORMS = [
  "/add-host",
  "/add-host/confirm",
  "/approvals/ID/approve",
  "/approvals/ID/deny",
  "/ask",
  "/hosts/ID/discover",
  "/incidents/ID/acknowledge",
  "/incidents/ID/close",
  "/incidents/ID/notes",
  "/incidents/ID/recheck",
  "/memory",
  "/memory/ID/correct",
  "/memory/ID/forget",
  "/operations/ID",
  "/schedules",
  "/settings/freeze",
  "/settings/mode",
  "/settings/rules",
  "/settings/tokens",
  "/settings/tokens/ID/revoke",
  "/settings/users",
  "/settings/users/ID/remove",
  "/tasks/ID/cancel",
  "/tasks/ID/retry",
  "/updates/ID",
  "/workplans/ID/cancel",
  "/workplans/ID/pause",
  "/workplans/ID/resume",
];

/** A query chooses among records, and adds no form. */
const hasNoQuery = (url) => !url.includes("?");

test("only the right person on the right page changes anything", async (t) => {
  const [doctor, newPage] = [await (await Doctor.seeded()).serve(t), await launch(t)];
  const admin = await signIn(await newPage(), doctor.url, "admin");
  const viewer = await signIn(await newPage(), doctor.url, "guest");

  // Between them, a waiting plan, a paused one and a failed one have every control.
  const { approval } = await Flag.incident(doctor);
  await doctor.api(`POST /workplans/${(await Flag.incident(doctor, { site: "odd.test" })).plan}/pause`);
  await doctor.run("lower-flag", { folder: new Flag().folder });

  const lists = [
    "audit", "activity", "approvals", "incidents", "workplans", "hosts", "mode", "rules", "freeze", "users", "tokens",
    "memories", "schedules",
  ];
  const state = () => Promise.all(lists.map((list) => doctor.api(`GET /${list}`)));

  await t.test("a form that is posted from another origin is refused, though it has the cookie", async (t) => {
    const before = await state();
    const form = `<form method="post" action="${doctor.url}/approvals/${approval}/approve"><button>Win</button></form>`;
    // With no referrer, a browser gives the origin as `null`.
    for (const head of ["", '<meta name="referrer" content="no-referrer">']) {
      await admin.goto(await serveElsewhere(t, head + form));
      const answered = admin.waitForResponse((response) => response.request().method() === "POST");
      await follow(button(admin, "Win"));
      assert.match(await (await answered).request().headerValue("cookie"), /wpdoctor_session=/);
      assert.equal((await answered).status(), 403);
      await shows(main(admin), "This form was not sent from WPDoctor's own pages");
    }
    assert.deepEqual(await state(), before);
  });

  await t.test("a viewer reads every kind of record, and sees no control", async () => {
    const found = await crawl(viewer, doctor.url, hasNoQuery);
    const kinds = found.map(({ url }) => kindOf(url));
    for (const records of ["incidents", "approvals", "tasks", "workplans", "evidence", "hosts", "sites"]) {
      assert.ok(kinds.includes(`/${records}/ID`), records);
    }
    assert.deepEqual([...new Set(found.flatMap(({ controls }) => controls))], ["Sign out"]);
  });

  await t.test("each form of an admin's pages is refused to a viewer, and changes nothing", async () => {
    const { login: destination, key, fingerprint } = labHost();
    const typed = { name: "new", password: PASSWORD, text: "A note", mode: "autopilot", destination, key };
    const forms = (await crawl(admin, doctor.url, hasNoQuery)).flatMap((each) => each.forms);
    // No link leads to these.
    forms.push({ action: `${doctor.url}/add-host/confirm`, fields: { fingerprint } });
    forms.push({ action: `${doctor.url}/updates/safe-plugin-update`, fields: {} });
    const byAction = new Map(forms.map(({ action, fields }) => [action, { ...fields, ...typed }]));
    byAction.delete(`${doctor.url}/sign-out`);
    assert.deepEqual([...new Set([...byAction.keys()].map(kindOf))].sort(), FORMS);

    const before = await state();
    await viewer.goto(doctor.url);
    for (const form of byAction) {
      const [status, body] = await viewer.evaluate(post, form);
      assert.equal(status, 403, form[0]);
      assert.match(body, /and yours is viewer/, form[0]);
    }
    assert.deepEqual(await state(), before);
  });
});

/** Another port is another origin but the same site, so `SameSite` does not keep the cookie back. */
async function serveElsewhere(t, html) {
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Runs in the browser. */
async function post([action, fields]) {
  const response = await fetch(action, { method: "POST", body: new URLSearchParams(fields) });
  return [response.status, await response.text()];
}
