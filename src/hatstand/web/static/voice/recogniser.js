/** From sound to phrases. It is given a table's whole vocabulary, and never what is owed. */
/** @import {Runtime} from "./model.js" @import {Node} from "./spelling-tree.js" */

import { beats, loudness, stretches } from "./loudness.js";
import { loadModel } from "./model.js";
import { isOneBeat, search } from "./search.js";
import { FRAME, loadDetector, RATE } from "./speech-detector.js";
import { treeGrower } from "./spelling-tree.js";

/** Decibels below full scale. Anything fainter was not said into this microphone. */
const QUIETEST = -50;
/** Speech this many decibels below the loudest, before it or after, is somebody else's. */
const FURTHER_OFF = 20;
/** Frames kept on either side of the speech, for its faint consonants. */
const MARGIN = 10;
const MOST_BEATS = 30;
/** Seconds. The end of a word is sometimes cut off as a beat of its own. */
const LONGEST_HISS = 0.2;
/** For the beats of a clip that seems to be one word and nothing else. */
const LEEWAY = 3;

/** @param {Runtime} runtime @param {Record<string, Uint8Array>} files Those of files.json. */
export async function loadRecogniser(runtime, files) {
  Object.assign(runtime.env.wasm, { numThreads: 1, wasmBinary: files.wasm });
  const model = await loadModel(runtime, files);
  runtime.env.wasm.wasmBinary = undefined;
  const detector = await loadDetector(runtime, files.detector);
  const growTree = treeGrower(model.tokens);
  const noise = await model.encode(whiteNoise(1.25 * RATE));
  let tree = growTree({});

  /** @param {Float32Array} speech */
  async function phrasesIn(speech, { seconds = speech.length / RATE, leeway = 0 } = {}) {
    if (!speech.length) return [];
    // The model goes astray on a short sound that has no silence round it.
    const padded = new Float32Array(speech.length + 0.6 * RATE);
    padded.set(speech, 0.1 * RATE);
    const clip = await model.encode(padded);
    return search({ clip: clip(), noise: noise(), seconds }, tree, model.tokens, leeway);
  }

  /**
   * The model loses count of one word said over and over, so each beat is heard again by itself.
   * @param {Float32Array} speech @param {string[]} found
   */
  async function recount(speech, found) {
    const pieces = beats(speech);
    if (pieces.length < 2 || pieces.length > MOST_BEATS) return found;
    const isSure = found.length > 1 && found.every((phrase) => phrase === found[0]);
    const leeway = isSure || (!found.length && pieces.length > 2) ? LEEWAY : 0;
    let word = found.find(isOneBeat);
    /** How often each beat has the word. Two may have run together. @type {number[]} */
    const counts = [];
    for (const piece of pieces) {
      const heard = await phrasesIn(piece, { leeway });
      word ??= heard.find(isOneBeat);
      const count = heard.filter((phrase) => phrase === word).length;
      if (count || piece.length > LONGEST_HISS * RATE) counts.push(count);
      if (!found.length && counts.includes(0)) return [];
    }
    if (isSure && counts.length && counts.every(Boolean))
      return counts.flatMap((n) => Array(n).fill(found[0]));
    const inRuns = counts.filter((count, at) => count && (counts[at - 1] || counts[at + 1]));
    const missed = inRuns.length - found.filter((phrase) => phrase === word).length;
    if (!word || missed <= 0) return found;
    return found.toSpliced(Math.max(0, found.indexOf(word)), 0, ...Array(missed).fill(word));
  }

  /**
   * It may skip a short phrase beside a long one, so the stretches between pauses are heard again.
   * @param {Float32Array} speech @param {string[]} found
   */
  async function recheck(speech, found) {
    const pieces = stretches(speech);
    if (!found.length || pieces.length <= found.length) return found;
    const keepsAll = (/** @type {string[]} */ all) => found.every((each) => all.includes(each));
    const alone = /** @type {string[][]} */ ([]);
    for (const piece of pieces) alone.push(await phrasesIn(piece));
    if (alone.every(({ length }) => length) && keepsAll(alone.flat())) return alone.flat();
    // A long phrase has pauses of its own, so what lies on each side of a new one is heard whole.
    const at = alone.findIndex((phrases) => phrases.some((each) => !found.includes(each)));
    if (at < 0) return found;
    const from = pieces.slice(0, at).reduce((sum, { length }) => sum + length, 0);
    const before = await phrasesIn(speech.subarray(0, from));
    const after = await phrasesIn(speech.subarray(from + pieces[at].length));
    const all = [...before, ...alone[at], ...after];
    return keepsAll(all) ? all : found;
  }

  return {
    detector,

    /** @param {Record<string, string>} spellings As the table sends them. */
    listenFor(spellings) {
      tree = growTree(spellings);
    },

    /** Each phrase in `sound`, in order and with repeats. @param {Float32Array} sound At 16 kHz. */
    async hear(sound) {
      const levels = loudness(sound, FRAME);
      if (Math.max(...levels) < QUIETEST) return [];
      const peak = sound.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      const levelled = sound.map((sample) => (0.8 * sample) / peak);
      const chances = await detector()(levelled);
      const spoken = levels.map((level, frame) => (chances[frame] > 0.5 ? level : -Infinity));
      const loudest = Math.max(...spoken);
      const isNear = spoken.map((level) => level > loudest - FURTHER_OFF);
      if (!isNear.includes(true)) return [];
      const from = Math.max(0, isNear.indexOf(true) - MARGIN);
      const speech = levelled.subarray(
        from * FRAME,
        (isNear.lastIndexOf(true) + 1 + MARGIN) * FRAME,
      );
      const seconds = (spoken.filter((level) => level > loudest - 35).length * FRAME) / RATE;
      const found = await recheck(speech, await phrasesIn(speech, { seconds }));
      return !found.length || found.some(isOneBeat) ? recount(speech, found) : found;
    },
  };
}

/** Always the same. @param {number} length */
function whiteNoise(length) {
  let seed = 1;
  return Float32Array.from({ length }, () => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647 - 0.5;
  });
}
