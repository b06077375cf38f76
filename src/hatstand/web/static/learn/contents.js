/** /learn: ticks what is done, and points at what is next. */

import { find } from "../lib/dom.js";
import { progressIn } from "../lib/progress.js";
import { offerCoachedGames } from "./course.js";

// A page that the Back button restores is not run again.
addEventListener("pageshow", () => {
  for (const item of document.querySelectorAll("li[data-lesson]")) {
    const [game, lesson] = (item.getAttribute("data-lesson") ?? "").split("/");
    if (!progressIn(game).lessons.includes(lesson)) continue;
    item.classList.add("done");
    const tick = { role: "img", ariaLabel: "Done:", textContent: "✓" };
    Object.assign(find(".number", HTMLElement, item), tick);
  }
  for (const course of document.querySelectorAll(".course:has(.done)")) {
    const onward = find(".onward", HTMLAnchorElement, course);
    const next = course.querySelector("li:not(.done) a");
    onward.hidden = !next;
    find("[data-play]", HTMLElement, course).classList.toggle("primary", !next);
    if (!(next instanceof HTMLAnchorElement)) continue;
    onward.href = next.href;
    onward.textContent = `Next: ${next.querySelector("b")?.textContent}`;
  }
});
offerCoachedGames();
