/** A call or a motion that is being heard: who moderates, the votes and the evidence. */
/** @import {Action, Hearing} from "../lib/protocol.js" @import {Menus} from "./menus.js" */
/** @import {Scene} from "./scene.js" @import {TableState} from "./state.js" */

import { showingOverflow } from "../lib/overflow.js";
import { counted, isolated } from "../lib/text.js";
import { html, ifDefined, ref, repeat } from "../vendor/lit.js";
import { mute } from "./mute.js";
import { fuse } from "./status.js";
import { forEyes, quotation } from "./words.js";

/** @type {(hearing: Hearing) => Record<string, string>} */
const voteNames = ({ charge }) =>
  charge ? { just: "Just", unjust: "Unjust" } : { just: "For", unjust: "Against" };

/** A name may be "constructor". @param {Hearing} hearing @param {string} [name] */
const voteOf = ({ votes }, name = "") => (Object.hasOwn(votes, name) ? votes[name] : "");

/** What the buttons on offer mean. @param {Scene} scene @param {Hearing} hearing */
export function advice(scene, hearing) {
  const { accused, charge, majority } = hearing;
  const offered = scene.actions("hearing").map(({ line }) => line);
  const cards = scene.about?.charges.find(({ name }) => name === charge)?.cards;
  if (offered.includes("concludes"))
    return `Most vote ${voteNames(hearing)[majority ?? ""]}, so you may conclude.`;
  if (offered.includes("accepts"))
    return `${cards ? `Draw ${counted(cards, "card")}` : "Own up"}, or put it to a vote.`;
  if (offered.includes("challenges")) return "If that is unfair, you may put it to a vote.";
  if (!accused || !offered.length) return "";
  return `Just means that ${scene.isYou(accused) ? "you are" : `${isolated(accused)} is`} guilty.`;
}

/** @param {Scene} scene @param {Menus} menus @param {Hearing} hearing @param {string} name */
function voter(scene, menus, hearing, name) {
  const { accused, moderator, unfit, unfit_votes } = hearing;
  const vote = voteOf(hearing, name);
  const roles = [
    name === moderator && "Moderator",
    name === accused ? "accused" : unfit.includes(name) && "Unfit",
    unfit_votes.includes(name) && "objects",
  ];
  return html`<button type="button" class="voter ${name === moderator ? "moderator" : ""}"
    data-key=${name} data-vote=${vote} @click=${() => menus.person(name)}>
    ${scene.portrait(name)}
    <i ?hidden=${!vote}><span aria-hidden="true">${vote === "just" ? "✓" : "✗"}</span>
      <span class="visually-hidden">${voteNames(hearing)[vote]}</span></i>
    <b class="clipped">${scene.called(name)}</b>
    <small>${roles.filter(Boolean).join(", ")}</small>
  </button>`;
}

/** Accepting costs cards, and a hearing opens over whatever was being tapped. @param {TableState} state */
export function answers({ scene, spots }) {
  const offered = scene.actions("hearing");
  const isReady = spots.answer.hold(
    offered.some(({ line }) => line === "accepts") ? "accepts" : "felt",
  );
  return offered.map((action) => ({ ...action, isHeld: action.line === "accepts" && !isReady }));
}

/** @param {TableState} state @param {Hearing} hearing @param {Action & {isHeld: boolean}} action */
function answer({ scene, send }, hearing, { line, label, isHeld }) {
  const isCast = line === `votes ${voteOf(hearing, scene.you?.name)}`;
  return html`<button type="button" class=${line === "concludes" ? "primary" : ""} ?disabled=${isHeld}
    data-key=${line} aria-pressed=${ifDefined(/^votes (un)?just/.test(line) ? isCast : undefined)}
    @click=${() => isCast || send({ type: "play", line })}>${label}</button>`;
}

/** @param {TableState} state @param {Menus} menus */
export function hearing(state, menus) {
  const { scene, argument } = state;
  const hearing = scene.game?.hearing;
  const offered = answers(state);
  if (!hearing) return "";
  const { stage, text, phrases = [], voters, seconds } = hearing;
  const debating = stage === "debate";
  const evidence = scene.you?.evidence ?? hearing.evidence;
  return html`<section class="hearing overlay panel" aria-label="Hearing" tabindex="-1">
    ${fuse(stage + text, seconds)}
    <div class="overlay-body" tabindex="0" ${ref(showingOverflow)}>
      <h2>${debating ? "Debate" : scene.about?.calling?.cry}</h2>
      <p class="hearing-text">
        ${forEyes(scene.you?.status ?? text, scene.hats)}
        <mark class="phrase" ?hidden=${!phrases.length}>${quotation(phrases)}</mark>
      </p>
      <div class="voters">${debating ? voters.map((n) => voter(scene, menus, hearing, n)) : ""}</div>
      <ul class="evidence" aria-label="From the record" ?hidden=${!evidence.length}>
        ${evidence.map((line) => html`<li>${forEyes(line, scene.hats)}</li>`)}
      </ul>
    </div>
    ${mute(state.changed)}
    <div class="argument" aria-hidden="true">
      ${argument.map(({ who = "", word }) => html`<p class="clamped"><b>${scene.called(who)}: </b><bdi>${word}</bdi></p>`)}
    </div>
    <p class="advice muted">${advice(scene, hearing)}</p>
    <div class="verdicts">${repeat(
      offered,
      ({ line }) => line,
      (action) => answer(state, hearing, action),
    )}</div>
  </section>`;
}
