/** What a club table has in place of a lobby, and under a result. */
/** @import {Session} from "../live/session.js" */

import { button } from "../lib/controls.js";
import { ROOT } from "../lib/dom.js";
import { introduction } from "../lib/experience.js";
import { knownGame } from "../lib/games.js";
import { html } from "../vendor/lit.js";
import { billing, ladder, nextRung } from "./ladder.js";

/** @param {Session} session */
export function clubViews({ scene, send, open, closePanel }) {
  let chosen = 0;

  /** @param {number} rung */
  function play(rung) {
    if (!scene.table) return;
    introduction.isSeen = rung === scene.table.rung;
    chosen = 0;
    closePanel();
    send({ type: "solo", settings: scene.table.settings, rung });
  }

  function lobby() {
    const about = knownGame(scene.table?.settings.game);
    if (!about?.club) return "";
    const rung = chosen || (scene.playing && scene.table?.rung) || nextRung(about);
    const isCurrent = scene.playing && rung === scene.table?.rung;
    const label = scene.playing ? "Give up, and play" : "Play";
    const choose = (/** @type {number} */ number) => {
      chosen = number;
    };
    return html`<div class="club stack">
      ${ladder(about, rung, choose)}
      ${button(isCurrent ? "Carry on" : `${label} ${about.club[rung - 1].name}`, () => play(rung), "primary")}
      <a class="button" href="${ROOT}/">Back to the parlour</a>
    </div>`;
  }

  /** @param {unknown} review */
  function result(review) {
    const { rung = 0, settings } = scene.table ?? {};
    const club = knownGame(settings?.game)?.club;
    if (!club) return "";
    const [opponent, next] = club.slice(rung - 1);
    const hasWon = scene.isYou(scene.game?.winner);
    const onward = hasWon
      ? next && [
          billing(next, `Next, rung ${rung + 1}`),
          button(`Play ${next.name}`, () => play(rung + 1), "primary"),
        ]
      : [billing(opponent, `Rung ${rung}`), button("Rematch", () => play(rung), "primary")];
    const champion = html`<p class="billing"><b>You have beaten the whole club.</b></p>`;
    return [onward ?? champion, review, button("The club", open.lobby)];
  }

  return { lobby, result };
}
