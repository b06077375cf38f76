/** The player's progress. Each change reads it afresh, so that tabs never overwrite each other. */
/** @import {GameProgress, Progress, PuzzleResult} from "./progress.js" */

import { currentRun, daysBetween, today, zone } from "./days.js";
import { gameFault, mergeBy, mergeGames, noProgress, VERSION, whyNot } from "./progress.js";
import { recall, remember } from "./storage.js";

export { today };

/** A phrase is known once it has this many points: two for recalling it, one for picking it out. */
export const KNOWN = 2;
const MOST_FILE_BYTES = 5e6;
const openedOn = today();

/** All of it, while local storage will not take it. @type {Progress | undefined} */
let unkept;

function load() {
  const stored = recall("you", noProgress());
  return unkept ?? (whyNot(stored) ? noProgress() : stored);
}

/** What a newer version has stored is left alone. @param {(progress: Progress) => unknown} edit */
function change(edit) {
  const progress = load();
  edit(progress);
  const isNewer = recall("you", progress).version > VERSION;
  unkept = !isNewer && remember("you", progress) ? undefined : progress;
}

/** What was stored of a game before progress was one value. @param {string} game @returns {GameProgress} */
function earlier(game) {
  /** @param {string} key */
  const list = (key) => [recall(key, [])].flat().map(String);
  const lessons = list("lessons").filter((each) => each.startsWith(`${game}/`));
  const found = {
    beaten: 0,
    played: list("played").includes(game),
    lessons: lessons.map((each) => each.slice(game.length + 1)),
    phrases: recall(`drill:${game}`, {}),
    caught: [],
    puzzles: {},
  };
  return gameFault(found, "") ? { ...found, phrases: {} } : found;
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

/** @param {string} game @param {string} date @returns {PuzzleResult} */
export const puzzleResult = (game, date) =>
  progressIn(game).puzzles[date] ?? { tries: 0, solved: false };

/**
 * Call once for each try that ends. Tries after a solution are not counted. A solution adds to the
 * streak unless its day is past, though a page that was opened before midnight may be finished after.
 * @param {string} game @param {string} date @param {boolean} solved
 */
export function recordPuzzle(game, date, solved) {
  const { tries, solved: wasSolved } = puzzleResult(game, date);
  if (!wasSolved)
    advance(game, ({ puzzles }) => ({
      puzzles: { ...puzzles, [date]: { tries: tries + 1, solved } },
    }));
  const isInTime = daysBetween(date, today()) <= (date === openedOn ? 1 : 0);
  if (solved && isInTime) change(({ days }) => Object.assign(days, { [date]: zone(), ...days }));
}

/** How many days running a puzzle of the day has been solved, in any game. */
export const streak = () => currentRun(load().days);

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
  change((ours) => {
    for (const [game, each] of Object.entries(theirs.games))
      ours.games[game] = mergeGames(progressIn(game, ours), each);
    ours.days = mergeBy(ours.days, theirs.days, Math.max);
  });
  return unkept
    ? "This browser is not letting Hatstand store anything, so that will not last."
    : "";
}
