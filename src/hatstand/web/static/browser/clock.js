/** The table's time, in seconds. It stands still while the phone sleeps, so that costs nobody. */

const HEARTBEAT = 0.5;
/** More than this between heartbeats means that the page was suspended. */
const LONGEST_STEP = 1.5;

let played = 0;
let last = performance.now();
let timer = 0;

export function now() {
  const real = performance.now();
  played += Math.min((real - last) / 1000, LONGEST_STEP);
  last = real;
  return played;
}

/** Replaces the alarm. It may ring early. @param {number | null} when @param {() => void} wake */
export function wakeAt(when, wake) {
  clearTimeout(timer);
  if (when !== null) timer = setTimeout(wake, 1 + 1000 * Math.min(when - now(), HEARTBEAT));
}
