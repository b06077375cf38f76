/** What the teaching pages share: which lessons are done, and the ways to a real game. */

import { playAlone } from "../lib/open-table.js";
import { advance, progressIn, union } from "../lib/progress.js";
import "./back-link.js";

/** @param {string} path Like "bibble/fish". */
export function finish(path) {
  const [game, lesson] = path.split("/");
  advance(game, ({ lessons }) => ({ lessons: union(lessons, [lesson]) }));
  tickLessons();
}

export function tickLessons() {
  for (const item of document.querySelectorAll("li[data-lesson]")) {
    const number = item.querySelector(".number");
    const [game, lesson] = (item.getAttribute("data-lesson") ?? "").split("/");
    if (!number || !progressIn(game).lessons.includes(lesson)) continue;
    item.classList.add("done");
    Object.assign(number, { role: "img", ariaLabel: "Done:", textContent: "✓" });
  }
}

/**
 * Deals a coached game against two easy bots.
 * @param {string | undefined} game @param {HTMLButtonElement} pressed @returns {Promise<string>} Why not, or "".
 */
export async function playCoached(game, pressed) {
  pressed.disabled = true;
  const refusal = await playAlone({ settings: { game, preset: "learn" }, bots: ["easy", "easy"] });
  pressed.disabled = false;
  return refusal;
}

/** Makes the page's `data-play` buttons work. */
export function offerCoachedGames() {
  for (const offer of document.querySelectorAll(/** @type {"button"} */ ("[data-play]"))) {
    const problem = offer.closest("section")?.querySelector(".problem");
    offer.onclick = async () =>
      problem?.replaceChildren(await playCoached(offer.dataset.play, offer));
  }
}
