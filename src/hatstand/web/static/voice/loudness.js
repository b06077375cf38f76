/** What the loudness of a clip alone can tell. */

const STEP = 160;
/** In steps. Anything shorter is the end of the beat before. */
const SHORTEST_BEAT = 15;
/** So is anything under this share of the usual beat. */
const SCRAP = 0.4;
// In decibels.
const VALLEY = 8;
const FAINTEST_BEAT = 14;
const PAUSE = { below: 28, steps: 11 };

/** In decibels below full scale. @param {Float32Array} sound @param {number} step @param {number} width In samples. */
export function loudness(sound, step, width = step) {
  return Array.from({ length: Math.floor(sound.length / step) }, (_, at) => {
    const samples = sound.subarray(at * step, at * step + width);
    return 10 * Math.log10(samples.reduce((sum, sample) => sum + sample ** 2, 1e-9) / width);
  });
}

/** Cuts speech at the quietest moment between each vowel and the next. @param {Float32Array} sound */
export function beats(sound) {
  const low = sound.slice();
  for (const _pass of [1, 2])
    for (let at = 1; at < low.length; at++) low[at] = 0.75 * low[at - 1] + 0.25 * low[at];
  const whole = loudness(sound, STEP, 4 * STEP);
  // A hiss is loud too, but not in its low notes.
  const vowels = peaks(loudness(low, STEP, 4 * STEP).map((level, at) => 2 * level - whole[at]));
  const levels = loudness(sound, STEP, 2 * STEP);
  const cuts = vowels.slice(1).map((next, index) => {
    const from = Math.round((vowels[index] + next) / 2);
    const between = levels.slice(from, next);
    return from + between.indexOf(Math.min(...between)) + 1;
  });
  for (;;) {
    const lengths = cuts.map((at, index) => (cuts[index + 1] ?? Infinity) - at);
    const shortest = Math.min(...lengths);
    const usual = lengths.toSorted((a, b) => a - b)[lengths.length >> 1];
    const isScrap = lengths.length > 2 && shortest < SCRAP * usual;
    if (shortest > SHORTEST_BEAT && !isScrap) return cut(sound, cuts);
    cuts.splice(lengths.indexOf(shortest), 1);
  }
}

/** Cuts speech in the middle of each pause. @param {Float32Array} sound */
export function stretches(sound) {
  const levels = loudness(sound, STEP, 2 * STEP);
  const quiet = Math.max(...levels) - PAUSE.below;
  const shape = levels.map((level) => (level < quiet ? "." : "#")).join("");
  const pauses = [...shape.matchAll(/#(\.+)(?=#)/g)].filter(([, gap]) => gap.length >= PAUSE.steps);
  return cut(
    sound,
    pauses.map(({ index, 0: { length } }) => index + Math.round(length / 2)),
  );
}

/** @param {Float32Array} sound @param {number[]} steps */
const cut = (sound, steps) =>
  [0, ...steps].map((from, index, all) =>
    sound.subarray(from * STEP, (all[index + 1] ?? Infinity) * STEP),
  );

/** @param {number[]} levels */
function peaks(levels) {
  const faintest = Math.max(...levels) - FAINTEST_BEAT;
  const found = [];
  let valley = -Infinity;
  for (const [at, level] of levels.entries()) {
    const last = levels[found[found.length - 1]] ?? Infinity;
    const isNew = level > faintest && Math.min(level, last) - valley > VALLEY;
    if (isNew) found.push(at);
    else if (level > last) found[found.length - 1] = at;
    valley = isNew || level > last ? level : Math.min(valley, level);
  }
  return found;
}
