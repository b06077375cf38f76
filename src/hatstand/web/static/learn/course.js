/** What the teaching pages share: which lessons are done, and the ways to a real game. */

import { el, fill, setText } from "../lib/dom.js";
import { openTable } from "../lib/open-table.js";
import { recall, remember } from "../lib/storage.js";
import "./way-back.js";

/** @returns {string[]} Like "bibble/fish". */
function finished() {
  const kept = recall("lessons", /** @type {string[]} */ ([]));
  return Array.isArray(kept) ? kept : [];
}

/** @param {string} lesson */
export function finish(lesson) {
  remember("lessons", [...new Set([...finished(), lesson])]);
  tickLessons();
}

export function tickLessons() {
  for (const item of document.querySelectorAll("li[data-lesson]")) {
    const number = item.querySelector(".number");
    if (!number || !finished().includes(item.getAttribute("data-lesson") ?? "")) continue;
    item.classList.add("done");
    fill(number, el("span", { role: "img", "aria-label": "Done:" }, "✓"));
  }
}

/** Makes each `data-play` button deal a coached game against two easy bots. */
export function offerCoachedGames() {
  for (const offer of document.querySelectorAll("button")) {
    if (!offer.dataset.play) continue;
    offer.addEventListener("click", async () => {
      offer.disabled = true;
      const refusal = await openTable({
        name: String(recall("name", "")) || "Guest",
        settings: { game: offer.dataset.play, preset: "learn" },
        bots: ["easy", "easy"],
      });
      const problem = offer.closest(".panel, .tutor")?.querySelector(".problem");
      if (problem) setText(problem, refusal);
      offer.disabled = false;
    });
  }
}
