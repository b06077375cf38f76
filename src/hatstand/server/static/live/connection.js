/** @import {Message, Request} from "../lib/protocol.js" */

const HEARTBEAT = 10_000;
/** How long the server may stay silent after being spoken to, before the socket counts as dead. */
const PATIENCE = 5000;
const PATIENCE_ON_WAKING = 2000;
const LONGEST_WAIT = 5000;
/** After being shut out by a limit, coming straight back might only shut out somebody else. */
const WAIT_AFTER_A_LIMIT = 30_000;
/** Refusals after which there is no point in trying again. */
export const FINAL = ["unknown", "locked", "removed"];

/**
 * @typedef {object} Listener
 * @property {(message: Message, request?: Request) => void} onMessage With the request answered.
 * @property {(online: boolean) => void} onLine
 */

/** One table's socket, kept alive: it notices silence, reconnects, and resends what was unanswered. */
export class Connection {
  /** Who to say hello as. Neither a secret nor a name is a watcher.
   * @type {{secret?: string, name?: string}} */
  #identity = {};
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, Request>} */
  #unanswered = new Map();
  /** `crypto.randomUUID` is missing over plain HTTP. */
  #idPrefix = [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
  #sent = 0;
  /** @type {number | undefined} */
  #since;
  #welcomed = false;
  #wanted = false;
  #overLimit = false;
  #failures = 0;
  #deadline = 0;
  #retry = 0;
  #url;
  #listener;

  /** @param {string} path @param {Listener} listener */
  constructor(path, listener) {
    this.#url = location.origin.replace(/^http/, "ws") + path;
    this.#listener = listener;
    setInterval(() => this.#ping(PATIENCE), HEARTBEAT);
    document.addEventListener("visibilitychange", () => this.#wake());
    addEventListener("pageshow", () => this.#wake());
    addEventListener("online", () => this.#wake());
  }

  /** @param {{secret?: string, name?: string}} identity */
  open(identity) {
    this.#identity = identity;
    this.#since = undefined;
    this.#wanted = true;
    this.#connect();
  }

  /** Sends a request now or on reconnecting, until it is answered. @param {Request} request */
  send(request) {
    if (request.type === "hint") return void this.sendOnce(request);
    const id = `${this.#idPrefix}-${++this.#sent}`;
    this.#unanswered.set(id, { ...request, id });
    if (this.sendOnce({ ...request, id })) this.#expectAnswer(PATIENCE);
  }

  /** Sends what is worthless later. @param {Request | ArrayBuffer} data @returns {boolean} */
  sendOnce(data) {
    if (!this.#welcomed || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(data instanceof ArrayBuffer ? data : JSON.stringify(data));
    return true;
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "hello", ...this.#identity, since: this.#since }));
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lost();
    this.#expectAnswer(2 * PATIENCE);
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#heard();
    this.#welcomed = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #lost() {
    this.#hangUp();
    this.#listener.onLine(false);
    const usual = Math.min(LONGEST_WAIT, 200 * 2 ** this.#failures++);
    const wait = this.#overLimit ? WAIT_AFTER_A_LIMIT : usual;
    this.#overLimit = false;
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
  }

  /** @param {Message} message */
  #receive(message) {
    this.#heard();
    const id = "id" in message ? (message.id ?? "") : "";
    const request = this.#unanswered.get(id);
    this.#unanswered.delete(id);

    this.#overLimit = message.type === "refused" && message.code === "limit" && !id;
    if (message.type === "probe") this.#ping(PATIENCE);
    if (message.type === "pong" || message.type === "ack") this.#failures = 0;
    if (message.type === "update") this.#since = message.events?.at(-1)?.n ?? this.#since;
    if (message.type === "welcome") {
      if (message.secret) this.#identity = { secret: message.secret };
      this.#welcomed = true;
      for (const waiting of this.#unanswered.values()) this.sendOnce(waiting);
      this.#ping(PATIENCE);
      this.#listener.onLine(true);
    }
    if (message.type === "refused" && FINAL.includes(message.code)) {
      this.#wanted = false;
      this.#hangUp();
    }
    this.#listener.onMessage(message, request);
  }

  /** @param {number} patience */
  #ping(patience) {
    if (this.sendOnce({ type: "ping" })) this.#expectAnswer(patience);
  }

  /** @param {number} patience */
  #expectAnswer(patience) {
    this.#deadline ||= setTimeout(() => this.#lost(), patience);
  }

  #heard() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  /** A phone that slept may hold a socket that died long ago. */
  #wake() {
    if (document.hidden || !this.#wanted) return;
    if (!this.#socket) return this.#connect();
    if (!this.#welcomed) return;
    this.#heard();
    this.#ping(PATIENCE_ON_WAKING);
  }
}
