/** What this device knows of each game. A newcomer is coached without being asked. */
/** @import {Send, Update} from "./protocol.js" @import {Scene} from "../table/scene.js" */

import { hasOwnCards } from "../settings/styles.js";
import { advance, KNOWN, missPhrases, progressIn, scorePhrases } from "./progress.js";
import { recall, remember } from "./storage.js";

const storedCoached = () => [recall("coached", /** @type {string[]} */ ([]))].flat();
/** The tables at which this device has asked for a newcomer's coaching. Storage may be off. */
const coached = new Set(storedCoached());

/** Whether the front page has just shown the introduction that a table is about to run. */
export const introduction = { isSeen: false };

/** @param {string} game */
export const isNewcomer = (game) => !progressIn(game).played;

/** @param {string} tableId @param {boolean} isCoached */
function noteCoached(tableId, isCoached) {
  if (isCoached) coached.add(tableId);
  else coached.delete(tableId);
  const others = storedCoached().filter((each) => each !== tableId);
  remember("coached", isCoached ? [...others, tableId] : others);
}

/**
 * Call after each update, with the scene's `playing` from before it. Phrases are scored only as a
 * game ends, so that a reload earns nothing, and are worth less if the coach showed them.
 * @param {Scene} scene @param {Update} update @param {boolean} wasPlaying
 */
export function noteProgress({ about, table }, { game, you, events = [], fresh }, wasPlaying) {
  if (!about || !game?.seats.some(({ name }) => name === you?.name) || !you) return;
  for (const { kind, who, phrases = [] } of fresh ? [] : events)
    if (kind === "forgot" && who === you.name) missPhrases(game.name, phrases, true);
  if (game.waiting !== "over") return;
  // Another tab may be at the same seat.
  if (wasPlaying && !document.hidden)
    scorePhrases(game.name, you.recalled ?? [], you.coach === "show" ? 1 : KNOWN);
  const isWhole = game.teaching
    ? game.teaching === about.teaching.length
    : !about.own_rules.some(({ line }) => /^(power|silent) all/.test(line));
  advance(game.name, ({ played, beaten }) => ({
    played: played || isWhole,
    beaten: Math.max(beaten, game.winner === you.name ? (table?.rung ?? 0) : 0),
  }));
}

/**
 * Call after each update. It asks only once, so a level that the player then picks is left alone.
 * @param {Scene} scene @param {string} tableId @param {Send} send
 */
export function coachNewcomer({ table, game, you }, tableId, send) {
  if (!table || table.rung || !you) return;
  const isOver = game?.waiting === "over";
  // A game such as Crazy Eights is learnt at its table, and says nothing of the usual one.
  const hasLearnt =
    hasOwnCards(table.settings) && table.evening.some(({ name }) => name === you.name);
  const isNew = !hasLearnt && isNewcomer(game && !isOver ? game.name : table.settings.game);
  const isShown = you.coach === "show";
  if (isNew && !isShown && !coached.has(tableId)) {
    noteCoached(tableId, true);
    send({ type: "coach", level: "show" });
  } else if (!isNew && coached.has(tableId)) {
    noteCoached(tableId, false);
    if (isShown) send({ type: "coach", level: null });
  }
}
