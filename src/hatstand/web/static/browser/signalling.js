/** Loads PeerJS. Nothing outside the site is contacted before a peer is made here. */
/** @import {Peer} from "peerjs" */

import { settings } from "./settings.js";

/** A table's name at the signalling server, which is not told enough of its id to join. @param {string} table */
export const nameOf = (table) => `hatstand-${table.slice(0, table.length / 2)}`;

/** @param {string} name @param {string} token @returns {Promise<Peer>} */
export async function makePeer(name, token) {
  await import("../vendor/peerjs.js");
  const config = { iceServers: settings.iceServers };
  return new window.peerjs.Peer(name, { ...settings.signalling, token, config });
}
