/** Joins the real table to the tutor of a lesson or a puzzle, in place of a socket. */
/** @import {Message, Request} from "../lib/protocol.js" */

import { post, Refused, reason } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { HatTable } from "../table/table.js";

/**
 * @typedef {object} Answer
 * @property {{trail: object[]}} place To be sent back with the next request.
 * @property {Message[]} messages
 * @property {number} step
 * @property {boolean} finished
 */

/**
 * @template {Answer} Reply
 * @typedef {object} Listener
 * @property {(reply: Reply) => void} answered Before any of it is on the table.
 * @property {(reply: Reply) => void} settled Once all of it is.
 * @property {(message: Message) => void} [showing]
 * @property {(request: Request) => boolean} [intercepts] Whether the page has dealt with it.
 */

/** How long each of the others' moves is left to sink in, in milliseconds. */
const BEAT = 1500;

/** @template {Answer} Reply */
export class Tutor {
  page = find(".lesson", HTMLElement);
  table = find("hat-table", HatTable);
  #problem = find(".problem", HTMLElement);
  #place = {};
  #step = -1;
  #starts = 0;
  /** Requests go one at a time, since each needs the place that the last one gave. */
  #queue = Promise.resolve();
  #waiting = 0;
  #path;
  #subject;
  #listener;

  /** @param {string} path @param {object} subject Goes with every request. @param {Listener<Reply>} listener */
  constructor(path, subject, listener) {
    this.#path = path;
    this.#subject = subject;
    this.#listener = listener;
    this.table.addEventListener("request", (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      if (!listener.intercepts?.(detail)) this.send(detail);
    });
    // On a small phone the masthead scrolls away, whichever way up it is held.
    const scroll = () => this.page.scrollIntoView();
    matchMedia("(orientation: portrait)").addEventListener("change", scroll);
    scroll();
  }

  /** Shows the table at this place, cutting short whatever was being shown. @param {object} place */
  start(place) {
    this.#starts++;
    this.#place = place;
    this.send(null);
  }

  /** @param {Request | null} request */
  send(request) {
    const [during, start] = [this.#step, this.#starts];
    // On the static site, the next page takes this one's place.
    const isWanted = () => start === this.#starts && this.page.isConnected;
    this.page.dataset.waiting = String(++this.#waiting);
    this.#queue = this.#queue.then(async () => {
      try {
        if (!isWanted() || (request && this.#isStale(request, during))) return;
        const reply = await post(this.#path, { ...this.#subject, place: this.#place, request });
        if (isWanted()) await this.#show(reply, isWanted);
        this.#problem.replaceChildren();
      } catch (error) {
        this.#complain(error, request);
      } finally {
        this.page.dataset.waiting = String(--this.#waiting);
      }
    });
  }

  /**
   * A tap that was made while the others were moving is not an answer to the step that followed.
   * @param {Request} request @param {number} during The step in which it was made.
   */
  #isStale(request, during) {
    if (request.type === "pick") return request.decision !== this.table.scene.you?.decision;
    return request.type !== "say" && during !== this.#step;
  }

  /** @param {unknown} error @param {Request | null} request */
  #complain(error, request) {
    const outOfDate = error instanceof Refused && error.status === 400 && "trail" in this.#place;
    if (!request && outOfDate) return this.start({});
    if (!request) return this.#problem.replaceChildren(reason(error));
    this.table.receive({ type: "refused", id: null, code: "illegal", message: reason(error) });
    if (request.type === "say") this.table.talk.restore(String(request.text));
  }

  /** @param {Reply} reply @param {() => boolean} isWanted */
  async #show(reply, isWanted) {
    const { messages, place, step, finished } = reply;
    this.#place = place;
    if (messages.length > 1) this.page.dataset.state = "watching";
    this.#listener.answered(reply);
    for (const [index, message] of messages.entries()) {
      const before = messages[index - 1];
      const seen = before?.type === "update" ? before.events : [];
      const brief = seen.every(({ kind }) => kind === "said");
      if (seen.length) await new Promise((resume) => setTimeout(resume, brief ? BEAT * 0.6 : BEAT));
      if (!isWanted()) return;
      this.#listener.showing?.(message);
      this.table.receive(message);
    }
    this.#step = step;
    this.page.dataset.state = finished ? "finished" : "ready";
    this.#listener.settled(reply);
  }
}
