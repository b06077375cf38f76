/** Your cards. They overlap and wrap, but every one keeps a target of its own. */
/** @import {Scene} from "./scene.js" @import {TableState} from "./state.js" */

import { cardName, isCard } from "../lib/cards.js";
import { showingOverflow } from "../lib/overflow.js";
import { counted } from "../lib/text.js";
import { classMap, html, ref, repeat } from "../vendor/lit.js";
import { coaching } from "./coach.js";
import { numbered } from "./words.js";

/** How much of each card shows, at the least: a fingertip. */
const STEP = 44;
/** Or as much as a key of a phone's keyboard, if that saves a third row. */
const TIGHT_STEP = 34;

/** The sizes at which so many cards fit. @param {number} count @param {number} width @param {number} height */
export function spread(count, width, height) {
  const biggest = Math.max(STEP + 2, Math.min(100, width / 5.6, height / 11.5));
  /** @param {number} card */
  const fitting = (card, step = STEP) => Math.floor((width - card) / step) + 1;
  const card = count > fitting(biggest) ? Math.max(STEP + 2, biggest * 0.8) : biggest;
  const rows = Math.ceil(count / fitting(card));
  const columns = Math.ceil(
    count / (rows > 2 && count <= 2 * fitting(card, TIGHT_STEP) ? 2 : rows),
  );
  const step = Math.min(card + 5, (width - card) / Math.max(1, columns - 1));
  return { biggest, card, columns, step, rowStep: Math.max(STEP, card * 0.7) };
}

/** Each card of the hand: how it stands, and what a tap on it does. @param {TableState} state */
export function heldCards({ scene, picks, hinted }) {
  const { you, about } = scene;
  const marksTalk = coaching(scene) && about?.card_roles.some(({ says }) => !says.length);
  const counter = you?.choice?.buttons.find(({ cards }) => cards);
  const allowed = counter?.cards ?? you?.choice?.cards;
  const raised = picks.raised(you?.hand ?? []);
  const advised = numbered(hinted.filter(isCard)).map(({ key }) => key);
  return numbered(you?.hand ?? []).map(({ item: card, key }) => {
    const picked = raised.has(key);
    const playable = !picked && Boolean(allowed?.includes(card));
    const tap = () => {
      if (!counter?.cards?.includes(card)) picks.toggle(card, key, raised);
      else picks.add(...(counter.cards.length > 1 ? [card] : []), counter.pick);
    };
    const looks = {
      playable,
      talkative: Boolean(marksTalk && !picked && scene.roleOf(card)?.says.length),
      idle: Boolean(allowed) && !playable && !picked,
      hinted: !picked && hinted.includes(card),
      advised: key === advised.find((each) => !raised.has(each)),
    };
    const order = [...raised.keys()].indexOf(key) + 1;
    const advice = advised.length > 1 ? advised.indexOf(key) + 1 : 0;
    return { card, key, looks, order, advice, tap };
  });
}

/** @typedef {{handWidth: number, height: number}} Sizes */

/** @param {number} count @param {Sizes} sizes */
const spreadIn = (count, { handWidth, height }) =>
  spread(Math.max(1, count), Math.max(2 * STEP, handWidth - 6), height);

/** How far the last card picked is from the middle, in pixels. @param {TableState} state @param {Sizes} sizes */
export function pickedAt(state, sizes) {
  const orders = heldCards(state).map(({ order }) => order);
  const [last, { columns, step }] = [Math.max(0, ...orders), spreadIn(orders.length, sizes)];
  return last ? ((orders.indexOf(last) % columns) - (columns - 1) / 2) * step : null;
}

/** @param {TableState} state @param {Sizes} sizes @param {boolean} watching */
export function hand(state, sizes, watching) {
  const { scene } = state;
  const held = heldCards(state);
  const { biggest, card, columns, step, rowStep } = spreadIn(held.length, sizes);
  // In rows, a card that rose would cover the one above.
  const style = `--one-row: ${biggest * 1.4}px; --card-width: ${card}px; --columns: ${columns};
    --lift: ${columns < held.length ? 0 : 1}; --step: ${step}px; --row-step: ${rowStep}px`;
  return html`<div class="hand" .style=${style} ${ref(showingOverflow)}
    ?hidden=${watching || !scene.playing || scene.choosing("people")}>
    <div class="hand-cards toolbar" role="toolbar" aria-label="Your hand, ${counted(held.length, "card")}">
      ${repeat(
        held,
        ({ key }) => key,
        ({ card, key, looks, order, advice, tap }) =>
          html`<button type="button" class="held bare ${classMap(looks)}" aria-pressed=${order > 0}
            data-card=${card} data-key=${key} data-order=${order} data-advised=${advice} @click=${tap}>
            <span aria-hidden="true">${scene.card(card)}</span>
            <span class="visually-hidden">${cardName(card)}${looks.playable ? ", playable" : ""}</span>
          </button>`,
      )}
    </div>
  </div>`;
}

/** Every hand face up, when the seats carry them, as they do in a replay. @param {Scene} scene */
export function openHands(scene) {
  const seats = scene.game?.seats.filter(({ hand }) => hand) ?? [];
  return faceUp(
    scene,
    seats.map(({ name, hand = [] }) => [name, hand]),
  );
}

/** @param {Scene} scene @param {[name: string, cards: string[]][]} hands */
export function faceUp(scene, hands) {
  const rows = hands.map(
    ([name, hand]) =>
      html`<div class=${name === scene.game?.turn ? "to-play" : ""} data-key=${name}>
        <b class="clipped">${name}</b>
        <div class="spread">${hand.map((card) => scene.card(card))}</div>
      </div>`,
  );
  return html`<section class="open-hands" aria-label="Hands" tabindex="0" ?hidden=${!rows.length}
    ${ref(showingOverflow)}>${rows}</section>`;
}
