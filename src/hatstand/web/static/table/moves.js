/**
 * The row of buttons under the hand. It has three places, which never move: one for what can cost
 * cards and nothing else, one for Hint or Undo, and the middle for the rest.
 */
/** @import {TableState} from "./state.js" */

import { SUITS } from "../lib/cards.js";
import { html, ifDefined, repeat } from "../vendor/lit.js";
import { isSequence } from "./choice.js";
import { reactionRow } from "./reactions.js";

/**
 * @typedef {object} Move
 * @property {string} key
 * @property {string} label
 * @property {() => void} [act] Without it the button is disabled.
 * @property {"costly" | "middle" | "help"} place
 * @property {string} [look] Its classes.
 * @property {string} [spoken] Its name, if the label is a symbol.
 */

/** @param {TableState} state @param {boolean} watching */
export function moves(state, watching) {
  const offered = buttons(state);
  /** @param {Move["place"]} place */
  const at = (place) =>
    repeat(
      offered.filter((move) => move.place === place),
      ({ key }) => key,
      ({ key, label, act, look = "", spoken }) =>
        html`<button type="button" class="${place}-move ${look}" data-key=${key}
          aria-label=${ifDefined(spoken)} ?disabled=${!act} @click=${act}>${label}</button>`,
    );
  return html`<div class="moves" role="group" aria-label="Your move"
    ?hidden=${watching || !offered.length}>
    ${at("costly")}
    <div class="middle-moves">${at("middle")}${reactionRow(state)}</div>
    ${at("help")}
  </div>`;
}

/** @param {TableState} state @returns {Move[]} */
export function buttons(state) {
  const { scene, spots } = state;
  const offered = [...choosing(state), ...continuing(state), ...actions(state), ...help(state)];
  const costly = offered.find(({ place }) => place === "costly");
  // When cards are shared out, the people to choose from stand in that place.
  const people = scene.choosing("shares") && scene.you?.choice?.people.length ? "people" : "";
  const isReady = spots.move.hold(costly ? `${costly.key} ${scene.you?.decision}` : people);
  if (costly && !isReady) costly.act = undefined;
  return offered;
}

/** @param {TableState} state @returns {Move[]} */
function choosing({ scene, picks, hinted }) {
  const choice = scene.you?.choice;
  if (!choice) return [];
  const { list } = picks;
  // A move that is made with no cards is a draw, or a gift that is given up.
  const isCostly = isSequence(choice) && !choice.picks.length;
  const isEchoed = !list.length === !choice.picks.length;
  /** @type {Move[]} */
  const moves = choice.buttons.map(({ pick, label, final }) => {
    const suit = Object.values(SUITS).find(({ name }) => name === pick);
    const isUrged = final && !(isCostly && choice.cards.length);
    const look = suit ? `suit ${pick}` : isUrged ? "primary" : "onward";
    return {
      key: pick,
      label: suit?.symbol ?? label,
      spoken: suit && label,
      place: isCostly ? "costly" : "middle",
      look: `pick ${look} ${hinted[list.length] === pick ? "hinted" : ""}`,
      act: isEchoed ? () => picks.add(pick) : undefined,
    };
  });
  if (scene.choosing("pairs") && list.length && list.length % 2 === 0) {
    const act = () => picks.add(...list.slice(-2));
    moves.push({ key: "again", label: "Again", place: "middle", act });
  }
  return moves;
}

/** Continue gives up an answer, and the time to speak. @param {TableState} state @returns {Move[]} */
function continuing({ scene, send }) {
  const { game, you } = scene;
  if (!scene.playing || !game?.window || !you || scene.isStopped) return [];
  const waited = game.window.continued.includes(you.name);
  // Only a coached player is told of debts.
  const owing = scene.mustSpeak && you.owes.length > 0;
  // With no clock, nothing happens until it is tapped.
  const isAtStake = you.choice || you.slips?.length || scene.out === you.name;
  const isUrged = !game.window.seconds && !isAtStake;
  return [
    {
      key: "continue",
      label: waited ? "Waiting…" : owing ? "Say it first" : "Continue",
      place: "costly",
      look: isUrged ? "pick primary" : "pick",
      act: waited || owing ? undefined : () => send({ type: "done" }),
    },
  ];
}

/** @param {TableState} state @returns {Move[]} */
function actions({ scene: { game, you }, send }) {
  return (you?.actions ?? [])
    .filter(({ kind }) => kind !== "hearing" && kind !== "pause")
    .map(({ line, label, kind }) => ({
      key: kind,
      label: game?.heaps.find(({ action }) => action === kind)?.action_label ?? label,
      place: "middle",
      look: kind === "resume" ? "pick primary" : "",
      act: () => send({ type: "play", line }),
    }));
}

/** @param {TableState} state @returns {Move[]} */
function help({ scene, picks, send }) {
  if (!scene.playing) return [];
  if (picks.list.length)
    return [{ key: "undo", label: "Undo", place: "help", act: () => picks.undo() }];
  if (scene.table?.rung && scene.you?.coach === "none") return [];
  return [{ key: "hint", label: "Hint", place: "help", act: () => send({ type: "hint" }) }];
}

/** A tap on the stock draws only when there is nothing else to do. @param {TableState} state */
export function forcedDraw(state) {
  const canLay = state.scene.you?.choice?.cards.length;
  return canLay ? undefined : buttons(state).find(({ key }) => key === "draw")?.act;
}
