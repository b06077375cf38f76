/** Runs Python, one call at a time. browser/worker.py is the other half. */

import createPyodideModule from "../vendor/pyodide.asm.js";
import { loadPyodide } from "../vendor/pyodide.js";
import { now, wakeAt } from "./clock.js";

const VENDOR = new URL("../vendor/", import.meta.url).href;

/** @param {unknown} error */
const fail = (error) => postMessage({ fault: String(error) });

/** Pyodide logs a failure to load, and would wait for ever. @param {unknown} error @returns {Promise<never>} */
const giveUp = (error) => new Promise(() => fail(error));

/** Pyodide reports no progress, so all that this Worker fetches is counted on its way. */
const plainFetch = fetch;
let fetched = 0;
self.fetch = async (...request) => {
  const response = await plainFetch(...request).catch(() => null);
  if (!response?.ok) return giveUp(`Cannot fetch ${request[0]}`);
  /** @param {Uint8Array} chunk */
  const write = (chunk) => {
    fetched += chunk.length;
    if (!isReady) postMessage({ fetched });
  };
  response.clone().body?.pipeTo(new WritableStream({ write })).catch(fail);
  return response;
};

/** A browser streams WebAssembly only under its own type, which not every file server knows. */
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const [response, headers] = [await source, { "content-type": "application/wasm" }];
  const isTyped = response.headers.get("content-type") === headers["content-type"];
  const typed = isTyped ? response : new Response(response.body, { headers });
  return instantiateStreaming(typed, imports).catch(giveUp);
};

/** @param {string} name */
const download = async (name) => new Uint8Array(await (await fetch(VENDOR + name)).arrayBuffer());

const NO_ENCODINGS = JSON.stringify({
  refusal: "That file is not in UTF-8, and reading it needs a connection.",
  orders: [],
});

/** The bytes as text, if they are UTF-8. @param {Uint8Array} bytes */
function asText(bytes) {
  try {
    return bytes.includes(0) ? null : new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

async function start() {
  const packages = download("packages.zip.xz");
  const pyodide = await loadPyodide({
    indexURL: VENDOR,
    createPyodideModule,
    env: { RAPIDFUZZ_IMPLEMENTATION: "python" },
  });
  /** @param {Uint8Array} archive */
  function unpack(archive) {
    const zip = pyodide.pyimport("lzma").decompress(pyodide.toPy(archive));
    pyodide.unpackArchive(zip.toJs(), "zip");
  }
  unpack(await packages);
  const worker = pyodide.pyimport("hatstand.browser.worker").Worker();
  isReady = true;
  postMessage({ ready: true });

  /** The tables of other encodings are large, so they are fetched only for a file that needs them. */
  async function loadEncodings() {
    const response = await plainFetch(`${VENDOR}encodings.zip.xz`).catch(() => null);
    if (response?.ok) unpack(new Uint8Array(await response.arrayBuffer()));
    return response?.ok;
  }

  /** @param {{id?: number, name: string, details?: unknown[], date?: number}} call */
  return async ({ id, name, details = [], date = 0 }) => {
    if (/^\/api\/(replay|.*\/file)$/.test(String(details[0]))) {
      const text = asText(/** @type {Uint8Array} */ (details[1]));
      if (text !== null) details[1] = text;
      else if (!(await loadEncodings())) return postMessage({ id, outcome: NO_ENCODINGS });
    }
    const converted = pyodide.toPy(details);
    const outcome = worker.call(now(), name, converted, date);
    converted.destroy();
    postMessage({ id, outcome });
    wakeAt(JSON.parse(outcome).wake, () => take({ name: "tick" }));
  };
}

let isReady = false;
const started = start();
started.catch(fail);

/** @type {(call: {name: string}) => void} */
const take = (call) => started.then((run) => run(call)).catch(fail);
self.onmessage = ({ data }) => take(data);
