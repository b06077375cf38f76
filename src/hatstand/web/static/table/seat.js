/** @import {Seat} from "../lib/protocol.js" @import {Menus} from "./menus.js" */
/** @import {Scene} from "./scene.js" @import {TableState} from "./state.js" */

import { counted, isolated } from "../lib/text.js";
import { classMap, html } from "../vendor/lit.js";
import { seating } from "./choice.js";

/** What there is to know about a player, the most pressing first. @param {Scene} scene @param {Seat} seat */
export function seatNotes(scene, { name, absent }) {
  const member = scene.member(name);
  const person = member && !member.bot ? member : null;
  return [
    absent > 0 && `${absent} to miss`,
    scene.hasStandIn(name) && (member?.bot ? "stand-in" : "bot plays"),
    !scene.hasStandIn(name) && person?.here === false && "away",
    scene.about?.dealer_acts && scene.game?.dealer === name && "dealer",
  ].filter((note) => typeof note === "string");
}

/**
 * A person at the table: hat, name and count of cards. It is also the way to call them.
 * Somebody who does not exist is an empty chair, except to a screen reader.
 * @param {TableState} state @param {Menus} menus @param {Seat} seat
 * @param {{x: number, y: number, across: number}} place
 */
export function seat({ scene, picks }, menus, seat, { x, y, across }) {
  const { name, cards, absent } = seat;
  const plan = seating(scene, picks.list);
  const taker = plan.find(({ owner }) => owner === name)?.taker;
  const notes = taker
    ? [`for ${scene.isYou(taker) ? "you" : isolated(taker)}`]
    : seatNotes(scene, seat);
  const call = scene.callOn(name)?.label;
  const looks = {
    mine: scene.isYou(name),
    "to-play": name === scene.game?.turn,
    absent: absent > 0,
    planned: Boolean(taker),
    filling: plan.find((each) => !each.taker)?.owner === name,
  };
  const standing = [looks["to-play"] && "to play", looks.absent && "does not exist"];
  const label = [scene.called(name), counted(cards, "card"), ...standing, ...notes];
  return html`<button type="button" class="seat bare ${classMap(looks)}" data-name=${name}
    .style=${`left: ${x}px; top: ${y}px; --seat-width: ${across}px`}
    aria-haspopup="dialog" @click=${() => menus.person(name)}>
    <span class="seat-bust" aria-hidden="true">
      ${scene.portrait(name)}
      <span class="seat-count">${cards}</span>
      ${absent ? html`<hat-prop name="chair"></hat-prop>` : ""}
      ${scene.out === name ? html`<hat-prop name="crown"></hat-prop>` : ""}
    </span>
    <span class="seat-name clipped" dir="auto" aria-hidden="true">${scene.called(name)}</span>
    <span class="seat-note clipped" aria-hidden="true">${notes.join(" · ")}</span>
    <span class="visually-hidden">${label.filter(Boolean).join(", ")}${call && `. ${call}`}</span>
  </button>`;
}
