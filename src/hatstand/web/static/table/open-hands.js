/** @import {Scene} from "./scene.js" */

import { cardElement } from "../art/card.js";
import { el, sync } from "../lib/dom.js";
import { showingOverflow } from "../lib/overflow.js";
import { numbered } from "./words.js";

/** Every hand face up, when the seats carry them, as they do in a replay. */
export class OpenHands {
  element = showingOverflow(
    el("section", { class: "open-hands", "aria-label": "Hands", tabindex: 0, hidden: true }),
  );

  /** @param {Scene} scene */
  render({ game }) {
    const seats = (game?.seats ?? []).filter(({ hand }) => hand);
    this.element.hidden = !seats.length;
    sync(
      this.element,
      seats,
      ({ name }) => name,
      ({ name }) => el("div", {}, el("b", {}, name), el("div", { class: "spread" })),
      (row, { name, hand = [] }) => {
        row.classList.toggle("to-play", name === game?.turn);
        sync(
          row.children[1],
          numbered(hand),
          ({ key }) => key,
          ({ item }) => cardElement(item, game?.rules),
        );
      },
    );
  }
}
