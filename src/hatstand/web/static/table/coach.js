/**
 * For a player who is coached, a band above their cards. It shows what to say, or else what
 * somebody has left unsaid, or else a tip.
 */
/** @import {Unsaid} from "../lib/protocol.js" @import {Scene} from "./scene.js" */
/** @import {TableState} from "./state.js" @import {Talk} from "./talk.js" */

import { showingOverflow } from "../lib/overflow.js";
import { isolated } from "../lib/text.js";
import { classMap, html, ref, repeat } from "../vendor/lit.js";
import { quotation, repeated, tally } from "./words.js";

/** What the coach has to say, or null for somebody who has none. @param {Scene} scene */
export function coaching({ you, game, about, playing }) {
  if (!playing || game?.rules.speech === "auto" || you?.coach !== "show") return null;
  const { owes, choice, tip } = you;
  const foreseen = choice?.will_owe ?? [];
  // A phrase that the tip asks for cannot wait until after the move.
  const first = foreseen.filter((text) => tip?.includes(`“${text}”`));
  const owed = first.filter((text) => !owes.includes(text)).concat(owes);
  const coming = foreseen.filter((text) => !first.includes(text));
  const reason = about?.phrases.find(({ text, label }) => [text, label].includes(owed[0]))?.when;
  return { owed, coming, tip, words: reason && !choice?.picks.length ? `${reason}.` : tip };
}

/** Aloud, the table cannot tell whether it was said. @param {Scene} scene @param {Unsaid} slip */
export function accusation({ game }, { name, phrases }) {
  const [who, what] = [isolated(name), quotation(phrases)];
  return game?.rules.speech === "aloud" ? `Did ${who} say ${what}?` : `${who} forgot ${what}`;
}

/** The slip that one tap would call, if there is one and the band is free. @param {TableState} state */
export function catchable({ scene, picks, spots, question, send }) {
  const { owed = [], coming = [] } = coaching(scene) ?? {};
  const isSpeaking = owed.length + coming.length > 0;
  const slips = (scene.you?.slips ?? []).filter(
    ({ moment }) => !moment || moment === question?.moment,
  );
  const slip = slips.find(({ name }) => name === scene.out) ?? slips[0];
  const isShown = slip && !isSpeaking && !picks.list.length;
  const isReady = spots.call.hold(isShown ? `@${slip.name}` : isSpeaking ? "phrases" : "");
  if (!isShown) return null;
  const call = () => send({ type: "call", name: slip.name });
  return { name: slip.name, text: accusation(scene, slip), act: isReady ? call : undefined };
}

/**
 * @param {TableState} state @param {Talk} talk
 * @param {number | null} tail How far the picked card is from the middle, in pixels.
 */
export function coach(state, talk, tail) {
  const { scene } = state;
  const [now, slip] = [coaching(scene), catchable(state)];
  const { owed = [], coming = [], words } = now ?? {};
  /** @param {string[]} phrases @param {string} look */
  const chips = (phrases, look) =>
    repeat(
      tally(phrases),
      ([text]) => text,
      ([text, times]) =>
        html`<button type="button" class="key ${look}" data-key="${look} ${text}"
          @click=${() => talk.say(text)}>${repeated(text, times)}</button>`,
    );
  const speaking = owed.length + coming.length > 0;
  const shout = owed.length ? "Say it aloud" : "Lay, and say";
  const looks = { speaking, pointing: speaking && tail !== null };
  return html`<div class="coach ${classMap(looks)}" role="group" aria-label="Coach" ?hidden=${!now}
    .style=${`--tail: ${tail ?? 0}px`} @mousedown=${talk.keepKeyboard}>
    <span class="coach-lead" ?hidden=${!speaking}>${scene.mustSpeak ? "Tap to say" : shout}</span>
    <div class="coach-words">
      <div class="coach-chips" ?hidden=${!speaking} ${ref(showingOverflow)}>
        ${chips(owed, "owed")}${chips(coming, "coming")}
      </div>
      ${
        slip
          ? html`<button type="button" class="slip" ?disabled=${!slip.act} @click=${slip.act}>
            ${scene.portrait(slip.name)}<span class="clamped">${slip.text}</span><b>${scene.about?.calling?.label}!</b>
          </button>`
          : html`<p class="coach-tip" ?hidden=${!words} .style=${`--letters: ${words?.length ?? 0}`}>${words}</p>`
      }
    </div>
  </div>`;
}
