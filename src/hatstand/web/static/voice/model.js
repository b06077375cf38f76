/** Moonshine, a speech model that writes what it hears a token at a time. */
/** @import {InferenceSession, Tensor} from "onnxruntime-common" */

/** @typedef {typeof import("onnxruntime-common")} Runtime */

export const [START, END, FULL_STOP] = [1, 2, 29889];
const NO_PAST = [0, 8, 1, 36];

/**
 * @typedef {object} Odds What may be written next.
 * @property {(token: number) => number} of A token's log-probability.
 * @property {number[]} likely The tokens that have one chance in twenty, or else the likeliest.
 *
 * @callback Transcriber Takes a step in several transcripts at once.
 * @param {{row: number, token: number}[]} steps Each adds a token to a row of the last step.
 * @returns {Promise<Odds[]>}
 */

/** Frees it now, where the browser can. The collector lets them pile up. @param {any} array */
export const release = (array) => array.buffer.transfer?.(0);

/** @param {Runtime} runtime @param {Record<string, Uint8Array>} files */
export async function loadModel({ InferenceSession, Tensor }, files) {
  // The decoder comes first, so that the encoder fits in the memory that loading it leaves free.
  const decoder = await InferenceSession.create(files.decoder);
  const encoder = await InferenceSession.create(files.encoder);
  const pasts = decoder.inputNames.filter((name) => name.startsWith("past"));
  /** @type {string[]} The text of each token. */
  const tokens = [];
  for (const [text, token] of Object.entries(
    JSON.parse(new TextDecoder().decode(files.tokens)).model.vocab,
  ))
    tokens[token] = text.replaceAll("▁", " ");

  /** @param {Tensor} tensor @param {number[]} rows */
  function pick({ data, dims: [count, ...shape] }, rows) {
    const size = data.length / count;
    const picked = new Float32Array(rows.length * size);
    for (const [to, from] of rows.entries())
      picked.set(
        /** @type {Float32Array} */ (data).subarray(from * size, (from + 1) * size),
        to * size,
      );
    return new Tensor(picked, [rows.length, ...shape]);
  }

  /** @param {Tensor} encoded @param {number[]} next @param {(output: string) => Tensor} [past] */
  const decode = (encoded, next, past) =>
    decoder.run({
      input_ids: new Tensor("int64", next, [next.length, 1]),
      encoder_hidden_states: encoded,
      use_cache_branch: new Tensor([Boolean(past)]),
      ...Object.fromEntries(
        pasts.map((name) => [
          name,
          past?.(name.replace("past_key_values", "present")) ?? new Tensor("float32", [], NO_PAST),
        ]),
      ),
    });

  /** Gives a way to start transcripts of `sound`. @param {Float32Array} sound At 16 kHz. */
  async function encode(sound) {
    const input_values = new Tensor(sound, [1, sound.length]);
    const { last_hidden_state: encoded } = await encoder.run({ input_values });
    // It holds the attention to the sound, which every row of every later step shares.
    const first = await decode(encoded, [START]);

    /** @returns {Transcriber} */
    return () => {
      let last = first;
      return async (steps) => {
        const [rows, next] = [steps.map(({ row }) => row), steps.map(({ token }) => token)];
        const spent = last === first ? [] : Object.values(last);
        /** @param {string} name */
        function past(name) {
          if (name.includes("encoder")) return first[name];
          spent.push(pick(last[name], rows));
          return spent[spent.length - 1];
        }
        if (next[0] !== START) last = await decode(encoded, next, past);
        for (const { data } of spent) release(data);
        const logits = /** @type {Float32Array} */ (last.logits.data);
        const size = logits.length / steps.length;
        return steps.map((_, row) => oddsOf(logits.subarray(row * size, (row + 1) * size)));
      };
    };
  }

  return { tokens, encode };
}

/** @param {Float32Array} logits @returns {Odds} */
function oddsOf(logits) {
  let most = -Infinity;
  for (let token = 0; token < logits.length; token++)
    if (logits[token] > most) most = logits[token];
  let sum = 0;
  const near = [];
  for (let token = 0; token < logits.length; token++) {
    const below = logits[token] - most;
    if (below > -12) sum += Math.exp(below);
    if (below > -3) near.push(token);
  }
  const total = most + Math.log(sum);
  const of = (/** @type {number} */ token) => logits[token] - total;
  return { of, likely: near.filter((token) => of(token) > -3 || logits[token] === most) };
}
