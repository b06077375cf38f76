/** Every page of the static site runs this first. It starts Python, and installs the app. */

import { ROOT } from "../lib/dom.js";
import { enterLesson } from "./enter.js";
import { python } from "./python.js";
import { holdUpdates, install, watchForUpdates } from "./updates.js";

const needsPython = document.querySelector(
  "#new-table, [data-play], .drill, .daily, .explain, #opener",
);
// A guest must not be made to fetch Python, at the table or in a rulebook opened from it.
const mayBeGuest = [location.href, document.referrer].some((address) =>
  address.startsWith(`${location.origin}${ROOT}/t/`),
);

const ignore = () => {};
if (needsPython) {
  python.start();
  document.addEventListener("click", enterLesson);
}
// The table's many small scripts come in while Python does, and not after it.
if (document.querySelector("#new-table"))
  addEventListener("load", () => import("../table/table.js").catch(ignore));
// Installing waits for Python, so that the two do not fetch the same files at once.
python.onReady = () => install().catch(ignore);
if (!needsPython && !mayBeGuest) install().catch(ignore);
if (document.querySelector("hat-table[data-table], .lesson")) holdUpdates();
watchForUpdates();
