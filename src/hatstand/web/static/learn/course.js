/** What the teaching pages share: the ways to a real game. */

import { playAlone } from "../lib/open-table.js";
import "./back-link.js";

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
