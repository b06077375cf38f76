/** The table's sounds, made on the spot, and the bots' voices. Both are off until asked for. */

import { hash } from "../art/hats.js";
import { preferences } from "../lib/preferences.js";

/** Notes in semitones from concert A, the seconds that each lasts, and the instrument.
 * @type {Record<string, [number[], number, OscillatorType]>} */
const TUNES = {
  turn: [[7, 12], 0.11, "sine"],
  laid: [[-17], 0.05, "triangle"],
  drew: [[-10, -12], 0.04, "triangle"],
  attack: [[-14, -13, -12], 0.08, "sawtooth"],
  cancelled: [[0, 5, 12], 0.07, "triangle"],
  vanished: [[7, 2, -3, -8], 0.08, "sine"],
  passed: [[0, 4, 0, 4], 0.07, "triangle"],
  moved: [[0, 3, 7, 3, 0], 0.07, "triangle"],
  forgot: [[-14, -15, -16, -20], 0.16, "sawtooth"],
  caught: [[19, 17, 19], 0.07, "square"],
  barfed: [[-22, -26], 0.14, "sawtooth"],
  verdict: [[-24, -24], 0.1, "square"],
  countered: [[12, 6, 0, -6], 0.09, "square"],
  won: [[3, 7, 10, 15, 10, 15], 0.12, "triangle"],
};

/** @type {AudioContext | undefined} */
let audio;
let hushed = false;

/** Silences the table while somebody is talking into it. @param {boolean} on */
export function hush(on) {
  hushed = on;
  if (!on) return;
  globalThis.speechSynthesis?.cancel();
  audio?.close();
  audio = undefined;
}

/** @param {string} kind An event's, or "turn". */
export function play(kind) {
  if (hushed || !preferences.sounds || !(kind in TUNES)) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  const [notes, length, type] = TUNES[kind];
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * length;
    const tone = new OscillatorNode(audio, { type, frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(type === "sine" || type === "triangle" ? 0.2 : 0.05, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length * 2);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length * 2);
  }
}

let waiting = 0;

/** Each name has a voice of its own. @param {string} who @param {string} text */
export function speak(who, text) {
  if (hushed || !preferences.voices || !globalThis.speechSynthesis) return;
  // Play does not wait for speech, so a backlog is dropped.
  waiting = speechSynthesis.pending ? waiting + 1 : 0;
  if (waiting > 3) speechSynthesis.cancel();
  const voices = speechSynthesis.getVoices().filter((v) => v.localService && /^en/.test(v.lang));
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = "en-GB";
  utterance.voice = voices[hash(who) % voices.length] ?? null;
  utterance.pitch = 0.6 + (hash(who) % 11) / 10;
  utterance.rate = 1.15;
  speechSynthesis.speak(utterance);
}
