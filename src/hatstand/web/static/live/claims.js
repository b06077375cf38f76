/** A member on a new device asks for their name back, and the host answers. */
/** @import {Send} from "../lib/protocol.js" */

import { button, el, isolated, setText, sync } from "../lib/dom.js";
import { keepPlace } from "../lib/places.js";
import { randomText } from "../lib/random.js";
import { Connection } from "./connection.js";
import { tabKey, tableId } from "./page.js";

/** The same from one try to the next, so that the host is asked only once. */
const ticket = randomText(16);
/** @type {Connection | undefined} */
let asking;

/** It has a line of its own, so that the page can go on watching. @param {string} name @param {Element} news */
export function askForName(name, news) {
  stopAsking();
  setText(news, "Asking…");
  asking = new Connection(tableId, {
    onLine: () => {},
    onMessage(message) {
      if (message.type === "refused") setText(news, message.message);
      if (message.type !== "welcome") return;
      keepPlace(tableId, ticket);
      tabKey.set(ticket);
      location.reload();
    },
  });
  asking.open({ name, ticket, claim: true });
}

export const stopAsking = () => asking?.close();

/** @param {Element} banner @param {string[]} names @param {Send} send */
export function showClaims(banner, names, send) {
  sync(banner, names, String, (name) => {
    /** @param {boolean} admitted */
    const answer = (admitted) => () => send({ type: "admit", name, admitted });
    return el(
      "div",
      { class: "panel row", role: "alert" },
      el("p", {}, `Somebody on a new device says that they are ${isolated(name)}.`),
      button("Let them in", answer(true), { class: "primary" }),
      button("Refuse", answer(false)),
    );
  });
}
