/** A table that this page hosts: it carries out the orders of browser/hosting.py. */
/** @import {Caller} from "../lib/backend-types.js" @import {Order} from "./python.js" @import {Row, Table} from "./store.js" */

import { notify } from "./notices.js";
import { Python, python } from "./python.js";
import { write } from "./store.js";
import { answerTabs } from "./tabs.js";

const BLOCKED = "This browser will not let Hatstand save.";
const FULL = "This device has no room to save.";
const UNKEPT = "Play goes on, but closing or reloading this page loses";
/** Milliseconds after which the searching Worker starts, so that a first hint need not wait for it. */
const WARM_UP = 6000;

const thinker = new Python();

export class Hosting {
  /** Until it has begun, too. */
  isShut = true;
  /** The whole log. @type {Row[]} */
  rows = [];
  /** How many of the rows are in the store. */
  saved = 0;
  /** @type {Map<number, Caller>} */
  #lines = new Map();
  #dialled = 0;
  #ending = new AbortController();
  /** @type {Promise<{refresh(): void}> | undefined} */
  #listening;
  #invite;

  /** @param {Table} table @param {string} invite */
  constructor(table, invite) {
    this.table = table;
    this.#invite = invite;
  }

  /** @param {"open" | "restore"} how @param {unknown} from An opening, or the rows of a log. */
  async begin(how, from) {
    const outcome = await python.call(how, [from], (order) => this.#obey(order));
    if (outcome.refusal) return outcome;
    this.isShut = false;
    const { signal } = this.#ending;
    addEventListener("pagehide", () => this.shut(), { signal });
    answerTabs(this, signal);
    if (this.table.invited) this.inviteFriends();
    const searches = JSON.stringify(from).includes("hard");
    setTimeout(() => this.isShut || thinker.start(), searches ? 0 : WARM_UP);
    return outcome;
  }

  /** @param {Caller} caller */
  accept(caller) {
    if (caller.signal.aborted) return;
    if (this.isShut) return caller.closed();
    const line = ++this.#dialled;
    this.#lines.set(line, caller);
    this.#tell("connect", line, this.#invite);
    caller.signal.addEventListener("abort", () => this.#drop(line));
    caller.opened((text) => this.#lines.has(line) && this.#tell("receive", line, text));
  }

  inviteFriends() {
    this.table.invited = true;
    this.#listening ??= import("./peers.js").then(({ listen }) =>
      listen(this.table, (guest) => this.accept(guest), this.#ending.signal),
    );
    return write(this.table, []).catch(Boolean);
  }

  /** Whoever was here dials again, and finds another tab or starts the table afresh. */
  shut() {
    if (this.isShut) return;
    this.isShut = true;
    if (python.isRunning) python.call("shut").catch(Boolean);
    for (const caller of this.#lines.values()) caller.closed();
    this.#ending.abort();
  }

  /** @param {unknown[]} call */
  #tell(...call) {
    if (!this.#ending.signal.aborted) python.call("table", call).catch(Boolean);
  }

  /** @param {number} line */
  #drop(line) {
    if (this.#lines.delete(line)) this.#tell("disconnect", line);
  }

  /** @param {Order} order */
  #obey([name, first, second]) {
    if (this.#ending.signal.aborted) return;
    if (name === "send") for (const text of second) this.#lines.get(first)?.received(text);
    if (name === "store") this.#store(first, second);
    if (name === "search") this.#search(first, second);
    if (name === "close") {
      const caller = this.#lines.get(first);
      this.#drop(first);
      caller?.closed();
      // A guest who falls silent may mean that it is our own network that has changed.
      if (caller && !second) this.#listening?.then(({ refresh }) => refresh());
    }
    if (name === "fail") console.error(first);
    if (name === "fail" || name === "stopped") this.shut();
  }

  /** Rows that could not be saved are tried again with the next. @param {number} start @param {string[]} entries */
  async #store(start, entries) {
    for (const [index, entry] of entries.entries()) this.rows.push([start + index, entry]);
    try {
      await write(this.table, this.rows.slice(this.saved));
      this.saved = this.rows.length;
      notify("storage", "");
    } catch (error) {
      const cause = error instanceof DOMException ? error.name : "";
      if (cause === "ConstraintError") return this.yieldToAnotherTab();
      const lost = this.saved ? "every move from now on" : "this table";
      notify("storage", `${cause === "QuotaExceededError" ? FULL : BLOCKED} ${UNKEPT} ${lost}.`);
    }
    this.#tell("stored");
  }

  yieldToAnotherTab() {
    this.rows.length = this.saved;
    this.shut();
  }

  /** @param {number} ticket @param {string} search */
  async #search(ticket, search) {
    const outcome = await thinker.call("think", [search]).catch(() => undefined);
    this.#tell("searched", ticket, outcome?.value ?? undefined);
  }
}
