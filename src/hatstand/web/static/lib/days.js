/** Dates, written YYYY-MM-DD, and runs of them. */

export const A_DAY = 24 * 60 * 60 * 1000;
/** Minutes. Clocks that go forward by more than summer time does have been flown east. */
const SUMMER_TIME = 60;

/** How many minutes this device's clock is ahead of UTC. */
export const zone = () => 0 - new Date().getTimezoneOffset();

/** The date on this device's own calendar. */
export const today = () => new Date(Date.now() + zone() * 60_000).toISOString().slice(0, 10);

/** @param {string} text */
export const isDate = (text) => new Date(text).toJSON()?.slice(0, 10) === text;

/** @param {string} from @param {string} to */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / A_DAY;

/**
 * Whether too long has passed between two days for a run to go on. A flight east may swallow one.
 * @param {[date: string, zone: number]} earlier @param {[date: string, zone: number]} later
 */
const isBroken = ([from, left], [to, reached]) =>
  daysBetween(from, to) > (reached - left > SUMMER_TIME ? 2 : 1);

/**
 * The length of the run that today can still add to. One that ends after today counts too, since a
 * flight west or a clock that was set back takes nothing away.
 * @param {Record<string, number>} days Each with the zone that it was spent in.
 */
export function currentRun(days) {
  const sorted = Object.entries(days).sort(([a], [b]) => daysBetween(b, a));
  let [run, longest] = [0, 0];
  for (const [at, day] of sorted.entries()) {
    run = at && !isBroken(sorted[at - 1], day) ? run + 1 : 1;
    if (!isBroken(day, [today(), zone()])) longest = Math.max(longest, run);
  }
  return longest;
}
