/** The club's opponents in one game: those beaten, the next, and those still to come. */
/** @import {About, Opponent} from "../lib/protocol.js" */

import "../art/portrait.js";
import { progressIn } from "../lib/progress.js";
import { act } from "../lib/view.js";
import { html, live } from "../vendor/lit.js";

/** From 1. A champion stays at the top. @param {About} about */
export const nextRung = ({ name, club = [] }) => Math.min(progressIn(name).beaten + 1, club.length);

/** What to know before sitting down. @param {Opponent} opponent @param {string} lead */
export const billing = ({ name, news, hint, rules }, lead) => html`
  <p class="billing"><b>${lead}: ${name}.</b> ${news} Habit: <i>${hint}</i>
    ${rules.map((rule) => html`<small>§ ${rule}</small>`)}</p>`;

/** @param {About} about @param {number} chosen @param {(rung: number) => unknown} onChange */
export function ladder({ name: game, club = [] }, chosen, onChange) {
  const { beaten } = progressIn(game);
  const rungs = club.map(
    ({ name }, at) => html`
      <label class="option ${at < beaten ? "beaten" : ""}" title=${name}>
        <input type="radio" name="rung" aria-label="${name}${at < beaten ? ", beaten" : ""}"
          ?disabled=${at > beaten} .checked=${live(at + 1 === chosen)} @change=${act(() => onChange(at + 1))}>
        <hat-portrait name=${name} bot ?aghast=${at < beaten}></hat-portrait></label>`,
  );
  return html`<fieldset class="ladder" aria-label="The club">${rungs}</fieldset>
    <div aria-live="polite">${billing(club[chosen - 1], `Rung ${chosen}`)}</div>`;
}
