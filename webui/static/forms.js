// Sends forms in the background, so that a refusal loses nothing that was typed and a second click sends nothing.

import { overtake } from "./live.js";
import { become, parse } from "./morph.js";
import { toast } from "./toast.js";

const TOAST_MS = 4000;
const UNREACHABLE = "WPDoctor did not answer, so this may or may not have been done. See how things stand, then try again.";

let isSending = false;

export function handleForms() {
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.method !== "post") return;
    event.preventDefault();
    if (!isSending && (!form.dataset.ask || confirm(form.dataset.ask))) send(form, event.submitter);
  });
  // After a quick answer, the second click of a double click would land on whatever has taken the button's place.
  addEventListener("click", (event) => {
    if (event.detail > 1 && event.target instanceof Element && event.target.closest(".button")) event.preventDefault();
  });
  addEventListener("pageshow", () => (isSending = false));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function send(form, button) {
  isSending = true;
  button?.setAttribute("aria-busy", "true");
  refuse(form);
  try {
    const body = new URLSearchParams([...new FormData(form, button)].map(([name, value]) => [name, String(value)]));
    const response = await fetch(button?.getAttribute("formaction") ?? form.action, { method: "POST", body });
    const page = parse(await response.text());
    if (!response.ok) {
      refuse(form, ...(page.getElementById("problem")?.childNodes ?? [UNREACHABLE]));
    } else if (response.redirected && new URL(response.url).pathname !== location.pathname) {
      return location.assign(response.url);
    } else {
      await arrive(form, response.redirected && location.search ? undefined : page);
    }
  } catch {
    refuse(form, UNREACHABLE);
  }
  button?.removeAttribute("aria-busy");
  isSending = false;
}

/**
 * @param {HTMLFormElement} form
 * @param {Document} [page] Without one, the page is fetched, so that it keeps its own filters.
 */
async function arrive(form, page) {
  page ??= parse(await (await fetch(location.href)).text());
  overtake();
  if (form.popover) form.hidePopover();
  become(page);
  form.reset();
  // A page that is the form's own answer, such as a new token, is read from its top.
  if (!page.body.dataset.pulse) scrollTo(0, 0);
  if (document.activeElement === document.body) document.getElementById("main")?.focus({ preventScroll: true });
  if (form.dataset.done) toast(TOAST_MS, form.dataset.done);
}

/**
 * @param {HTMLFormElement} form
 * @param {(Node | string)[]} reason
 */
function refuse(form, ...reason) {
  const place = form.isConnected && form.querySelector(".refusal");
  if (place) place.replaceChildren(...reason);
  else toast(TOAST_MS * 4, ...reason);
}
