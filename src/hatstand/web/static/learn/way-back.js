/** Puts a link in the masthead to the game that this page was opened from, or is being played. */

import { backend } from "../lib/backend.js";
import { el, find, ROOT } from "../lib/dom.js";
import { places } from "../lib/places.js";

/** A table that was last opened longer ago than this, in milliseconds, is taken to be over. */
const LATELY = 24 * 3600 * 1000;

const tables = `${location.origin}${ROOT}/t/`;
const opener = document.referrer.startsWith(tables) ? document.referrer : "";
const latest = places().find(({ at }) => Date.now() - at < LATELY);
const href = opener || (latest && location.origin + backend.tableAt(latest.table));

if (href) {
  // A tab that the table opened closes, and the table is behind it. Any other follows the link.
  const onclick = () => opener && close();
  const look = { class: "button bar-button way-back", "aria-label": "Back to the game" };
  find(".brand", HTMLElement).after(el("a", { ...look, href, onclick }, "‹ Game"));
}
