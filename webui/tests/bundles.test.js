// Installed bundles, the pin and its rollback.

import assert from "node:assert/strict";
import { test } from "node:test";

import { button, card, clickAndAnswer, follow, goTo, launch, link, main, row, signIn } from "./support/browser.js";
import { Doctor, PASSWORD } from "./support/doctor.js";
import { scratch } from "./support/scratch.js";
import { shows } from "./support/waiting.js";

test("an admin pins a bundle and takes that back, and a viewer can only look", async (t) => {
  const [doctor, folder, newPage] = [await Doctor.empty(), scratch("pinned-overlay"), await launch(t)];
  await doctor.cli("bundle", "init", folder, "--name", "acme");
  await doctor.cli("--bundle", folder, "bundle", "new", "operation", "look-closely");
  await doctor.cli("bundle", "install", folder, "--unsigned");
  doctor.token = JSON.parse(await doctor.cli("token", "create", "tests", "--role", "admin", "--json")).token;
  await doctor.serve(t);
  for (const role of ["admin", "viewer"]) await doctor.api(`PUT /users/${role}`, { role, password: PASSWORD });

  const viewer = await signIn(await newPage(), doctor.url, "viewer");
  await goTo(viewer, "Bundles");
  await shows(row(card(viewer, "Installed"), "acme@0.1.0"), "Unsigned");
  assert.equal(await button(main(viewer), "Pin").count(), 0);

  const page = await signIn(await newPage(), doctor.url, "admin");
  const own = row(card(page, "Installed"), "acme@0.1.0");
  await goTo(page, "Bundles");
  await clickAndAnswer(button(own, "Pin"), "accept");
  await shows(own, "In force");
  await goTo(page, "Operations");
  await shows(main(page), "look-closely");

  await goTo(page, "Bundles");
  await clickAndAnswer(button(main(page), "Roll back"), "accept");
  await shows(row(card(page, "Installed"), "built-in"), "In force");
  await follow(link(main(page), "History"));
  await shows(main(page), "Bundle rolled back");
});
