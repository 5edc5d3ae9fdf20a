// Rewrites the server's times, which are in UTC, in the reader's zone.

/** @param {Intl.DateTimeFormatOptions} options */
const format = (options) => new Intl.DateTimeFormat(undefined, { hourCycle: "h23", ...options });

/** @type {Intl.DateTimeFormatOptions} */
const MINUTE = { hour: "2-digit", minute: "2-digit" };
/** @type {Intl.DateTimeFormatOptions} */
const DAY = { month: "short", day: "numeric" };

/** For each style, the format of a time today and of any other. */
const STYLES = new Map([
  ["minute", [format(MINUTE), format({ ...DAY, ...MINUTE })]],
  ["clock", [format({ ...MINUTE, second: "2-digit" }), format({ ...DAY, ...MINUTE, second: "2-digit" })]],
  ["full", [format({ ...DAY, ...MINUTE, second: "2-digit" })]],
]);
const EXACT = format({ dateStyle: "full", timeStyle: "long" });
const WITH_YEAR = format({ dateStyle: "medium", timeStyle: "short" });

/** @param {Document} page */
export function localise(page) {
  const now = new Date();
  for (const time of page.querySelectorAll("time")) {
    const moment = new Date(time.dateTime);
    const [today, otherDay = today] = STYLES.get(time.dataset.style ?? "") ?? [];
    time.title = EXACT.format(moment);
    if (!today) continue;
    const sameYear = moment.toDateString() === now.toDateString() ? today : otherDay;
    time.textContent = (moment.getFullYear() === now.getFullYear() ? sameYear : WITH_YEAR).format(moment);
  }
  // A download runs no script, so the server is told the zone.
  for (const field of page.querySelectorAll("input[data-zoned]")) field.setAttribute("value", EXACT.resolvedOptions().timeZone);
  for (const link of page.querySelectorAll("a[data-zoned]")) {
    const address = new URL(link.getAttribute("href") ?? "", location.href);
    address.searchParams.set("zone", EXACT.resolvedOptions().timeZone);
    link.setAttribute("href", address.pathname + address.search);
  }
}
