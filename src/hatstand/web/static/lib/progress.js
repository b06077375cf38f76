/** The player's progress, as one value. Each change reads it afresh, so tabs never overwrite each other. */

import { recall, remember } from "./storage.js";

/**
 * @typedef {{tries: number, solved: boolean}} PuzzleResult
 *
 * @typedef {object} GameProgress
 * @property {number} beaten How many of the club's rungs.
 * @property {boolean} played Whether the whole game has been, to its end.
 * @property {string[]} lessons Those finished.
 * @property {Record<string, number>} phrases The points that each has earned since it was last missed.
 * @property {string[]} caught The phrases that were forgotten in play, and not got right since.
 * @property {Record<string, PuzzleResult>} puzzles By date.
 *
 * @typedef {object} Progress
 * @property {string} format
 * @property {number} version
 * @property {Record<string, GameProgress>} games
 * @property {Record<string, number>} days Those that count for the streak, each with its time zone.
 */

export const FORMAT = "hatstand progress";
export const VERSION = 1;
/** A phrase is known once it has this many points: two for recalling it, one for picking it out. */
export const KNOWN = 2;

/** All of it, while local storage will not take it. @type {Progress | undefined} */
let unkept;

/** @returns {Progress} */
export function load() {
  const none = { format: FORMAT, version: VERSION, games: {}, days: {} };
  const stored = recall("you", none);
  return unkept ?? (stored.version === VERSION && stored.games && stored.days ? stored : none);
}

/** What a newer version has stored is left alone. Says whether it was kept. @param {(progress: Progress) => unknown} edit */
export function change(edit) {
  const progress = load();
  edit(progress);
  const isNewer = recall("you", progress).version > VERSION;
  unkept = !isNewer && remember("you", progress) ? undefined : progress;
  return !unkept;
}

/** What was stored of a game before progress was one value. @param {string} game @returns {GameProgress} */
function earlier(game) {
  /** @param {string} key */
  const list = (key) => [recall(key, [])].flat().map(String);
  const lessons = list("lessons").filter((each) => each.startsWith(`${game}/`));
  return {
    beaten: 0,
    played: list("played").includes(game),
    lessons: lessons.map((each) => each.slice(game.length + 1)),
    phrases: { ...recall(`drill:${game}`, {}) },
    caught: [],
    puzzles: {},
  };
}

/** @param {string} game @returns {GameProgress} */
export const progressIn = (game, { games } = load()) =>
  Object.hasOwn(games, game) ? games[game] : earlier(game);

/** @param {string} game @param {(now: GameProgress) => Partial<GameProgress>} changes */
export function advance(game, changes) {
  change((progress) => {
    const now = progressIn(game, progress);
    progress.games[game] = { ...now, ...changes(now) };
  });
}

/** @param {string} game @param {string[]} right @param {number} worth The points for each. */
export function scorePhrases(game, right, worth) {
  const gains = Object.fromEntries(right.map((phrase) => [phrase, worth]));
  advance(game, ({ phrases, caught }) => ({
    phrases: mergeBy(phrases, gains, (points, gain) => points + gain),
    caught: caught.filter((phrase) => !(worth && right.includes(phrase))),
  }));
}

/** @param {string} game @param {string[]} missed @param {boolean} inPlay */
export function missPhrases(game, missed, inPlay) {
  advance(game, ({ phrases, caught }) => ({
    phrases: { ...phrases, ...Object.fromEntries(missed.map((phrase) => [phrase, 0])) },
    caught: union(caught, inPlay ? missed : []),
  }));
}

/** @template T @param {T[]} a @param {T[]} b */
export const union = (a, b) => [...new Set([...a, ...b])];

/** @template T @param {Record<string, T>} a @param {Record<string, T>} b @param {(a: T, b: T) => T} both */
export function mergeBy(a, b, both) {
  const merged = Object.entries(b).map(([key, each]) => [
    key,
    Object.hasOwn(a, key) ? both(a[key], each) : each,
  ]);
  return { ...a, ...Object.fromEntries(merged) };
}
