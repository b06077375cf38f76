/**
 * Anyone with a table's link could take its name at the signalling server while the host is away,
 * and be sent the guests' secrets. So a table's id is the digest of a key, with which the host signs
 * its end of each connection. Over plain HTTP a browser cannot sign or check.
 */

import { randomText } from "../lib/random.js";

const ECDSA = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const LETTERS = "abcdefghijkmnpqrstuvwxyz23456789";
const ID_LENGTH = 24;

export const TABLE_ID = new RegExp(`^[${LETTERS}]{${ID_LENGTH}}$`);

/** @typedef {{x?: string, y?: string, signature?: number[]}} Proof */

/** @param {string} text */
const bytesOf = (text) => new TextEncoder().encode(text);

/** @param {Uint8Array} bytes */
const spell = (bytes) =>
  Array.from(bytes.slice(0, ID_LENGTH), (byte) => LETTERS[byte % 32]).join("");

/** @param {Proof} key */
const idOf = async ({ x, y }) =>
  spell(new Uint8Array(await crypto.subtle.digest("SHA-256", bytesOf(`${x}.${y}`))));

/** Those of the certificate that encrypts a connection. @param {RTCSessionDescription | null} end */
function fingerprints(end) {
  const lines = end?.sdp.toLowerCase().match(/^a=fingerprint:[^\r\n]*/gm);
  if (!lines) throw new Error("The connection has no certificate.");
  return bytesOf([...new Set(lines)].join("\n"));
}

/** @returns {Promise<import("./store.js").Table>} */
export async function newTable() {
  const table = { token: randomText(16), invited: false };
  if (!isSecureContext) {
    return { ...table, id: spell(crypto.getRandomValues(new Uint8Array(ID_LENGTH))), key: null };
  }
  const { privateKey } = await crypto.subtle.generateKey(ECDSA, true, ["sign", "verify"]);
  const key = await crypto.subtle.exportKey("jwk", privateKey);
  return { ...table, id: await idOf(key), key };
}

/** @param {JsonWebKey | null} key @param {RTCPeerConnection} connection @returns {Promise<Proof>} */
export async function prove(key, connection) {
  if (!key || !isSecureContext) return {};
  const signer = await crypto.subtle.importKey("jwk", key, ECDSA, false, ["sign"]);
  const signed = await crypto.subtle.sign(ECDSA, signer, fingerprints(connection.localDescription));
  return { x: key.x, y: key.y, signature: [...new Uint8Array(signed)] };
}

/** @param {string} proof As JSON. @param {string} table @param {RTCPeerConnection} connection */
export async function isProved(proof, table, connection) {
  if (!isSecureContext) return true;
  try {
    const { x, y, signature } = JSON.parse(proof);
    const key = { kty: "EC", crv: ECDSA.namedCurve, x, y };
    const checker = await crypto.subtle.importKey("jwk", key, ECDSA, false, ["verify"]);
    const theirs = fingerprints(connection.remoteDescription);
    const isSigned = await crypto.subtle.verify(ECDSA, checker, new Uint8Array(signature), theirs);
    return isSigned && (await idOf(key)) === table;
  } catch {
    return false;
  }
}
