/** The host's end of WebRTC. docs/site.md describes what passes over it. */
/** @import {DataConnection, Peer} from "peerjs" @import {Caller} from "../lib/backend-types.js" @import {Table} from "./store.js" */

import { notify } from "./notices.js";
import { prove } from "./proof.js";
import { settings } from "./settings.js";
import { makePeer, nameOf } from "./signalling.js";

/** Milliseconds, for a guest to get through and show the table's id. */
const KNOCKING = 30_000;
/** For the last messages to leave, before a line is closed. */
const LINGER = 1000;
const LONGEST_WAIT = 10_000;
/** Every browser takes a message of this many bytes. */
const SLICE = 16_000;

const { limits, signalling } = settings;
const UNREACHABLE = `Friends cannot join just now, because ${signalling.host} does not answer. Check your connection. This page keeps trying.`;
const NO_WEBRTC =
  "Friends cannot join, because this browser has WebRTC turned off. Open a table in another browser.";

/** @param {DataConnection} guest @param {Table} table @param {(caller: Caller) => void} accept */
function admit(guest, table, accept) {
  const call = new AbortController();
  const knocking = setTimeout(hangUp, KNOCKING);
  /** @type {((text: string) => unknown) | undefined} */
  let send;

  function hangUp() {
    call.abort();
    guest.close();
  }

  /** @param {string} text */
  function received(text) {
    if (!guest.open || guest.dataChannel.bufferedAmount > limits.backlog_bytes) return hangUp();
    const bytes = new TextEncoder().encode(`${text}\n`);
    for (let at = 0; at < bytes.length; at += SLICE) guest.send(bytes.slice(at, at + SLICE));
  }

  /** @param {string} knock */
  async function letIn(knock) {
    if (knock !== table.id) return hangUp();
    clearTimeout(knocking);
    const proof = JSON.stringify(await prove(table.key, guest.peerConnection));
    /** @type {Caller["opened"]} */
    const opened = (given) => {
      send = given;
      received(proof);
    };
    accept({ signal: call.signal, opened, received, closed: () => setTimeout(hangUp, LINGER) });
  }

  guest.on("data", (text) => {
    if (typeof text !== "string" || text.length > limits.message_bytes) hangUp();
    else if (send) send(text);
    else {
      send = hangUp; // Nothing more may come until it has been let in.
      letIn(text).catch(hangUp);
    }
  });
  guest.on("close", hangUp).on("error", hangUp);
  return call.signal;
}

/**
 * Keeps the table's name at the signalling server, and lets in whoever knows the rest of its id.
 * @param {Table} table @param {(caller: Caller) => void} accept @param {AbortSignal} signal
 */
export function listen(table, accept, signal) {
  /** @type {Peer | undefined} */
  let peer;
  let [failures, retry, guests] = [0, 0, 0];

  async function connect() {
    if (signal.aborted) return;
    if (!globalThis.RTCPeerConnection) return notify("friends", NO_WEBRTC);
    if (peer && !peer.destroyed) return peer.disconnected && peer.reconnect();
    peer = await makePeer(nameOf(table.id), table.token).catch(() => undefined);
    if (!peer) return lost();
    if (signal.aborted) return peer.destroy();
    peer.on("open", () => {
      failures = 0;
      notify("friends", "");
    });
    peer.on("connection", (guest) => {
      if (guest.serialization !== "raw" || guests >= limits.sockets_a_table) return guest.close();
      guests++;
      admit(guest, table, accept).addEventListener("abort", () => guests--);
    });
    peer.on("call", (call) => call.close());
    peer.on("disconnected", lost).on("close", lost).on("error", Boolean);
  }

  function lost() {
    if (signal.aborted || retry) return;
    if (failures > 1) notify("friends", UNREACHABLE);
    const again = () => {
      retry = 0;
      connect();
    };
    retry = setTimeout(again, Math.min(LONGEST_WAIT, 200 * 3 ** failures++));
  }

  /** After a sleep or a change of network, the connection may be dead without saying so. */
  function refresh() {
    if (!peer) return;
    clearTimeout(retry);
    [failures, retry] = [0, 0];
    if (peer.disconnected) lost();
    else peer.disconnect();
  }

  addEventListener("online", refresh, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  signal.addEventListener("abort", () => {
    notify("friends", "");
    peer?.destroy();
  });
  connect();
  return { refresh };
}
