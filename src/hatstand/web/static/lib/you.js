/** The player's results at the daily puzzles, and their streak. */
/** @import {PuzzleResult} from "./progress.js" */

import { currentRun, daysBetween, today, zone } from "./days.js";
import { advance, change, load, progressIn } from "./progress.js";

const openedOn = today();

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
