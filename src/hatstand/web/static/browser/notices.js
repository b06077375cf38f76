/** What the site has to say of itself, over whatever page is showing. */

import { button } from "../lib/controls.js";
import { mount, redraw } from "../lib/view.js";
import { html, repeat } from "../vendor/lit.js";

/** @typedef {{label: string, onClick: () => unknown, look?: string}} Offer A button to act on a notice. */
/** @typedef {{text: string, offer?: Offer, isDismissed?: boolean}} Notice */

/** By topic. @type {Map<string, Notice>} */
const notices = new Map();
/** @type {number | null} */
let progress = null;

/** @param {Notice} notice */
function noticeView(notice) {
  const { text, offer } = notice;
  return html`
    <div class="toast row" role="alert">
      <p>${text}</p>
      ${offer && button(offer.label, offer.onClick, offer.look)}
      ${button(offer ? "Not now" : "OK", () => Object.assign(notice, { isDismissed: true }))}
    </div>`;
}

function view() {
  const shown = [...notices.values()].filter(({ text, isDismissed }) => text && !isDismissed);
  const bar = html`<progress aria-label="Loading the games" value=${progress}></progress>`;
  return [progress === null ? "" : bar, repeat(shown, ({ text }) => text, noticeView)];
}

// It outlasts the page, when a table takes the page's place.
document.body.append(Object.assign(mount(view), { className: "notices" }));

/** @param {number | null} share Of Python that has loaded. Null takes the bar away. */
export function showProgress(share) {
  progress = share;
  redraw();
}

/** One that was dismissed stays away until it changes. @param {string} topic @param {string} text @param {Offer} [offer] */
export function notify(topic, text, offer) {
  if (notices.get(topic)?.text !== text) notices.set(topic, { text, offer });
  redraw();
}
