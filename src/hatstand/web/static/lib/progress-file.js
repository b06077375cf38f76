/** Progress as a file: saving it, checking one, and merging it with what this device has. */
/** @import {GameProgress, Progress, PuzzleResult} from "./progress.js" */

import { isDate } from "./days.js";
import { change, FORMAT, load, mergeBy, progressIn, union, VERSION } from "./progress.js";

/** @typedef {(value: any, path: string) => string} Check It gives the path of what is wrong, or "". */

const MOST_FILE_BYTES = 5e6;
const NOT_KEPT = "This browser is not letting Hatstand store anything, so that will not last.";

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
const gameFault = having({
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
function whyNot(value) {
  if (value?.format !== FORMAT)
    return "That is not a progress file, or not a whole one. Choose one that “Save to a file” made.";
  if (value.version > VERSION) return "A newer Hatstand saved that file. Update this one first.";
  const where = fault(value, "").slice(1, 80);
  return where && `That file is damaged at “${where}”. Save it again from the other device.`;
}

/** A solution beats any misses, and a quicker one a slower. @param {PuzzleResult} a @param {PuzzleResult} b */
function better(a, b) {
  if (a.solved !== b.solved) return a.solved ? a : b;
  return { solved: a.solved, tries: (a.solved ? Math.min : Math.max)(a.tries, b.tries) };
}

/** It has all that either has, so merging twice changes nothing. @param {GameProgress} a @param {GameProgress} b @returns {GameProgress} */
const mergeGames = (a, b) => ({
  beaten: Math.max(a.beaten, b.beaten),
  played: a.played || b.played,
  lessons: union(a.lessons, b.lessons),
  phrases: mergeBy(a.phrases, b.phrases, Math.max),
  caught: union(a.caught, b.caught),
  puzzles: mergeBy(a.puzzles, b.puzzles, better),
});

/** @param {string[]} games The name of every one. */
export function progressFile(games) {
  const progress = load();
  for (const game of games) progress.games[game] = progressIn(game, progress);
  return new Blob([JSON.stringify(progress, null, 1)], { type: "application/json" });
}

/** Merges a file with what this device has. @param {Blob} file @returns {Promise<string>} Why not, or "". */
export async function openProgress(file) {
  /** @type {Progress} */
  const theirs = await new Response(file.slice(0, MOST_FILE_BYTES)).json().catch(Boolean);
  const why = whyNot(theirs);
  if (why) return `${why} Nothing was changed.`;
  const isKept = change((ours) => {
    for (const [game, each] of Object.entries(theirs.games))
      ours.games[game] = mergeGames(progressIn(game, ours), each);
    ours.days = mergeBy(ours.days, theirs.days, Math.max);
  });
  return isKept ? "" : NOT_KEPT;
}
