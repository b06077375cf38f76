/** The people to choose from. Where no cards are to be picked, they stand in the hand's place. */
/** @import {TableState} from "./state.js" */

import { showingOverflow } from "../lib/overflow.js";
import { counted } from "../lib/text.js";
import { classMap, html, ref } from "../vendor/lit.js";
import { seating, seatingStart } from "./choice.js";

/** Each person on offer: how they stand, and what a tap on them does. @param {TableState} state */
export function candidates({ scene, picks, hinted }) {
  const choice = scene.you?.choice;
  const [alone, inPairs] = [scene.choosing("people"), scene.choosing("pairs")];
  if (!scene.game || !choice || !(alone || choice.people.length)) return [];
  const { list } = picks;
  const plan = seating(scene, list);
  // Only the first of an unfinished pair stands chosen, and nobody who has been given cards.
  const open = inPairs ? list.length - (list.length % 2) : plan.length && seatingStart(list);
  return scene.game.seats
    .filter(({ name }) => alone || !scene.isYou(name))
    .map((seat) => {
      const pick = `@${seat.name}`;
      const place = alone ? list.indexOf(pick, open) : -1;
      const taken = plan.find(({ taker }) => taker === seat.name);
      const gets = taken && `${scene.whose(taken.owner)} seat`;
      const count = taken?.cards ?? scene.cardsAt(seat);
      const note = (taken?.isAbsent ?? seat.absent) ? "does not exist" : "";
      return {
        name: seat.name,
        count,
        note,
        label: [scene.called(seat.name), gets, counted(count, "card"), note]
          .filter(Boolean)
          .join(", "),
        badge: place < 0 ? "" : (gets ?? (inPairs ? "from" : `${place + 1}`)),
        looks: {
          playable: choice.people.includes(seat.name),
          hinted: place < 0 && hinted[list.length] === pick,
        },
        tap: () => (place < 0 ? picks.add(pick) : picks.drop(place)),
      };
    });
}

/** @param {TableState} state */
export function people(state) {
  const { scene } = state;
  const chips = candidates(state).map(
    ({ name, count, note, label, badge, looks, tap }) =>
      html`<button type="button" class="person ${classMap(looks)}" aria-pressed=${badge !== ""}
        data-name=${name} data-key=${name} data-order=${badge} @click=${tap}>
        ${scene.portrait(name)}
        <span class="clipped" dir="auto" aria-hidden="true">${scene.called(name)}</span>
        <b aria-hidden="true">${count}</b>
        <small aria-hidden="true" ?hidden=${!note}>${note}</small>
        <span class="visually-hidden">${label}</span>
      </button>`,
  );
  return html`<div class="people ${scene.choosing("people") ? "alone" : ""}" role="group"
    aria-label="People to choose" ?hidden=${!chips.length} ${ref(showingOverflow)}>${chips}</div>`;
}
