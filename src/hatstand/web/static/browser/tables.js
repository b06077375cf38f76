/** Finds a table: in this page, in another tab, in this browser's store, or in a friend's browser. */
/** @import {Caller} from "../lib/backend-types.js" */

import { ROOT } from "../lib/dom.js";
import { Hosting } from "./hosting.js";
import { newTable, TABLE_ID } from "./proof.js";
import { python } from "./python.js";
import { findTable } from "./store.js";
import { dialTab, inviteThroughTab } from "./tabs.js";

/** Milliseconds, for another tab to answer. */
const TAB_PATIENCE = 250;
const NO_TABLE = "There is no such table. The link may have been cut short.";
const NOT_KEPT =
  "This browser did not keep the table, so it ended with its page. Open a new one from the front page.";
const NO_PYTHON = "The games could not be loaded. Check your connection. This page keeps trying.";

/** The table that this page hosts, or last did. @type {Hosting | undefined} */
let hosting;
/** Tables are found one at a time, so that this page never hosts one twice. */
let finding = Promise.resolve();

/** @param {string} table */
export const tableAt = (table) => `${ROOT}/t/?table=${encodeURIComponent(table)}`;

/**
 * @param {string | Uint8Array} opening As JSON, or a table's file.
 * @returns {Promise<{table: string, secret?: string, refusal?: string | null}>}
 */
export async function openTable(opening) {
  const invited = typeof opening === "string" && JSON.parse(opening).deal === false;
  const table = { ...(await newTable()), invited };
  hosting?.shut();
  hosting = new Hosting(table, location.origin + tableAt(table.id));
  const { value: secret, refusal } = await hosting.begin("open", opening);
  if (!refusal) navigator.storage?.persist?.().catch(Boolean);
  return { table: table.id, secret, refusal };
}

/** @param {Caller} caller @param {string} message */
function refuse(caller, message) {
  caller.received(JSON.stringify({ type: "refused", id: null, code: "unknown", message }));
}

/** @param {string} id @param {Caller} caller */
async function find(id, caller) {
  if (caller.signal.aborted) return;
  if (!TABLE_ID.test(id)) return refuse(caller, NO_TABLE);
  if (!hosting || hosting.isShut) {
    const earlier = hosting?.unsaved.rows.length ? hosting : undefined;
    const table = earlier?.table ?? (await findTable(id));
    const moment = new Promise((resolve) => setTimeout(resolve, TAB_PATIENCE));
    const started = table && python.call("tick");
    if (await dialTab(id, caller, Promise.all([moment, started]))) return python.stop();
    if (caller.signal.aborted) return;
    if (!table && history.state?.hosted) return caller.closed(NOT_KEPT);
    if (!table) return (await import("./guest.js")).dialHost(id, caller);
    await started;
    hosting = new Hosting(table, location.origin + tableAt(id));
    hosting.unsaved = earlier?.unsaved ?? hosting.unsaved;
    const { refusal } = await hosting.restore();
    if (refusal) return refuse(caller, refusal);
  }
  history.replaceState({ ...history.state, hosted: true }, "");
  hosting.accept(caller);
  python.call("warm_up").catch(Boolean);
}

/** @param {string} table @param {Caller} caller */
export function dial(table, caller) {
  finding = finding.then(() => find(table, caller)).catch(() => caller.closed(NO_PYTHON));
}

/** A guest's table has no entry here, and its friends have plainly been invited. @param {string} id */
export const areInvited = async (id) => (hosting?.table ?? (await findTable(id)))?.invited ?? true;

/** @param {string} id */
export async function invite(id) {
  if (hosting && !hosting.isShut) await hosting.inviteFriends();
  else inviteThroughTab(id);
}
