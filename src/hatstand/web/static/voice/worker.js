/** Runs the recogniser off the page's thread. It takes one call at a time from remote.js. */

import { release } from "./model.js";
import { loadRecogniser } from "./recogniser.js";

/** @typedef {Record<string, {name: string, bytes: number}>} Files */

/** @type {Awaited<ReturnType<typeof loadRecogniser>>} */
let recogniser;
/** @type {(sound: Float32Array) => Promise<number[]>} */
let detect;
/** @type {Record<string, Uint8Array<ArrayBuffer>>} */
const contents = {};

const calls = {
  /** Each file is fetched once, and kept for use offline. @param {{folder: string, files: Files}} _ */
  async download({ folder, files }) {
    const cache = await caches.open(`hatstand voice ${folder}`);
    const wanted = Object.values(files).map(({ name }) => folder + name);
    for (const old of await cache.keys()) if (!wanted.includes(old.url)) await cache.delete(old);
    let loaded = 0;
    for (const [role, { name, bytes }] of Object.entries(files)) {
      const kept = await cache.match(folder + name);
      const response = kept ?? (await fetch(folder + name));
      if (!response.ok) throw new Error(`Cannot fetch ${name}`);
      // With no room to keep it, it still serves for tonight.
      const keeping = kept ?? cache.put(folder + name, response.clone()).catch(Boolean);
      const [whole, start] = [new Uint8Array(bytes), loaded];
      /** @param {Uint8Array} chunk */
      const write = (chunk) => {
        whole.set(chunk, loaded - start);
        loaded += chunk.length;
        postMessage({ loaded });
      };
      await response.body?.pipeTo(new WritableStream({ write })).catch(Boolean);
      await keeping;
      if (loaded - start !== bytes) {
        await cache.delete(folder + name);
        throw new Error(`${name} is not whole`);
      }
      contents[role] = whole;
    }
  },

  async start() {
    const script = new Blob([contents.runtime], { type: "text/javascript" });
    recogniser = await loadRecogniser(await import(URL.createObjectURL(script)), contents);
    detect = recogniser.detector();
    Object.values(contents).forEach(release);
  },

  listenFor: (/** @type {Record<string, string>} */ spellings) => recogniser.listenFor(spellings),
  hear: (/** @type {Float32Array} */ sound) => recogniser.hear(sound),
  isSpeech: async (/** @type {Float32Array} */ piece) => Math.max(...(await detect(piece))) > 0.6,
};

/** @typedef {typeof calls} Calls */

let queue = Promise.resolve();
self.onmessage = ({ data: [name, argument] }) => {
  queue = queue
    .then(() => /** @type {any} */ (calls)[name](argument))
    .then(
      (answer) => postMessage({ answer }),
      (error) => postMessage({ error: String(error) }),
    );
};
