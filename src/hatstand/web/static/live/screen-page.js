/** The table without hands, for a television, with a code to scan. */

import { el, fill, find, setText } from "../lib/dom.js";
import { Connection, FINAL } from "./connection.js";
import { qrCode, showDoorShut, showLine, showTitle, tabKey, table, tableId } from "./page.js";
import { stayAwake } from "./wake-lock.js";

const address = el("p", { class: "address" });
const guests = el("ul", { class: "guests" });
const SCAN = "Scan to take a seat";
const poster = [el("h2", {}, SCAN), qrCode(), address, guests];
table.antechamber.append(el("section", { class: "panel poster" }, ...poster));
find(".side", HTMLElement, table).append(el("p", { class: "corner-invite" }, qrCode(), SCAN));

new Connection(tableId, {
  onLine: showLine,
  onMessage(message) {
    if (message.type === "refused" && FINAL.includes(message.code)) showDoorShut(message.message);
    if (message.type === "welcome") {
      setText(address, message.invite);
      tabKey.set(message.watch_key ?? "");
    }
    table.receive(message);
    if (message.type !== "update") return;
    showTitle();
    const members = message.table?.members;
    table.classList.toggle("locked", table.scene.table?.locked);
    if (members)
      fill(guests, ...members.map(({ name }) => el("li", {}, table.scene.portrait(name), name)));
  },
}).open({ watch_key: tabKey.get() });
stayAwake();
