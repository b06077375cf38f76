/** @import {Connection} from "./connection.js" */

import { pack } from "../learn/packing.js";
import { backend } from "../lib/backend.js";
import { el } from "../lib/dom.js";

/**
 * Links to a finished game. They carry its record, since the table's own address is an invitation.
 * @param {Connection} connection @param {number} number
 */
export async function recordLinks(connection, number) {
  const record = (await connection.ask({ type: "download", number })).text ?? "";
  const replay = `${backend.pageAt("/replay")}#record=${await pack(record)}`;
  const href = URL.createObjectURL(new Blob([record], { type: "text/plain" }));
  return {
    replay: el("a", { class: "button", href: replay, target: "_blank" }, "Replay"),
    save: el("a", { class: "button", href, download: `hatstand-game-${number}.hat` }, "Save"),
  };
}
