import { backend } from "../lib/backend.js";
import { el, fill } from "../lib/dom.js";
import { places } from "../lib/places.js";

const A_DAY = 24 * 60 * 60 * 1000;

/** Links back to the tables at which this device has lately sat. @param {HTMLElement} nav */
export function showRecentTables(nav) {
  const links = places()
    .filter(({ at }) => Date.now() - at < A_DAY)
    .slice(0, 2)
    .map(({ table, title = "your table", at }) => {
      const time = new Date(at).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
      return el(
        "a",
        { class: "button", href: backend.tableAt(table) },
        `Back to ${title}, ${time}`,
      );
    });
  nav.hidden = !links.length;
  fill(nav, ...links);
}
