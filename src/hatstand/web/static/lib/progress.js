/** The format of a player's progress, as it is stored and as a file, and merging two of them. */

import { isDate } from "./days.js";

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
 * @property {"hatstand progress"} format
 * @property {number} version
 * @property {Record<string, GameProgress>} games
 * @property {Record<string, number>} days Those that count for the streak, each with its time zone.
 *
 * @typedef {(value: any, path: string) => string} Check It gives the path of what is wrong, or "".
 */

export const VERSION = 1;

/** @returns {Progress} */
export const noProgress = () => ({
  format: "hatstand progress",
  version: VERSION,
  games: {},
  days: {},
});

/** @param {any} value */
const isObject = (value) => value?.constructor !== Array && Object(value) === value;
/** @param {(value: any) => boolean} test @returns {Check} */
const is = (test) => (value, path) => (test(value) ? "" : path);
/** @param {Record<string, Check>} fields @returns {Check} */
const having = (fields) => (value, path) =>
  Object.entries(fields).reduce(
    (fault, [key, check]) => fault || check(value?.[key], `${path}/${key}`),
    "",
  );
/** @param {(key: string) => boolean} isKey @param {Check} check @returns {Check} */
const mapping = (isKey, check) => (value, path) =>
  Object.entries(isObject(value) ? value : {}).reduce(
    (fault, [key, each]) => fault || (isKey(key) ? check : is(() => false))(each, `${path}/${key}`),
    isObject(value) ? "" : path,
  );

const count = is((value) => Number.isSafeInteger(value) && value >= 0);
const flag = is((value) => typeof value === "boolean");
const texts = is((value) => Array.isArray(value) && value.every((v) => typeof v === "string"));
export const gameFault = having({
  beaten: count,
  played: flag,
  lessons: texts,
  phrases: mapping(Boolean, count),
  caught: texts,
  puzzles: mapping(isDate, having({ tries: count, solved: flag })),
});
const fault = having({
  version: is((value) => value === VERSION),
  games: mapping((name) => /^[a-z]\w*$/.test(name), gameFault),
  days: mapping(isDate, is(Number.isFinite)),
});

/** Why this is not progress that can be opened, or "". @param {any} value */
export function whyNot(value) {
  if (value?.format !== noProgress().format)
    return "That is not a progress file, or not a whole one. Choose one that “Save to a file” made.";
  if (value.version > VERSION) return "A newer Hatstand saved that file. Update this one first.";
  const where = fault(value, "").slice(1, 80);
  return where && `That file is damaged at “${where}”. Save it again from the other device.`;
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

/** A solution beats any misses, and a quicker one a slower. @param {PuzzleResult} a @param {PuzzleResult} b */
function better(a, b) {
  if (a.solved !== b.solved) return a.solved ? a : b;
  return { solved: a.solved, tries: (a.solved ? Math.min : Math.max)(a.tries, b.tries) };
}

/** It has all that either has, so merging twice changes nothing. @param {GameProgress} a @param {GameProgress} b @returns {GameProgress} */
export const mergeGames = (a, b) => ({
  beaten: Math.max(a.beaten, b.beaten),
  played: a.played || b.played,
  lessons: union(a.lessons, b.lessons),
  phrases: mergeBy(a.phrases, b.phrases, Math.max),
  caught: union(a.caught, b.caught),
  puzzles: mergeBy(a.puzzles, b.puzzles, better),
});
