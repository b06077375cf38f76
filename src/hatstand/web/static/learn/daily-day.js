/** A puzzle's date, which is the same wherever its link is opened, and the line that shares it. */

const MOST_SQUARES = 6;

/** "Thu 31 Dec". @param {string} day */
export const spelt = (day) =>
  new Date(day).toLocaleDateString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });

/**
 * @param {string} title The game's. @param {string} day
 * @param {{tries: number, solved: boolean}} result @param {string} page Its address.
 */
export function shareLine(title, day, { tries, solved }, page) {
  const squares =
    "🟥".repeat(Math.min(tries - Number(solved), MOST_SQUARES)) + (solved ? "🟩" : "");
  const verdict = solved ? `solved at try ${tries}` : "not solved yet";
  return `Hatstand: ${title}, ${spelt(day)} ${squares} ${verdict}. ${page}?day=${day}`;
}
