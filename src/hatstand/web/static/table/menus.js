/** @import {Calling, Charge, Heap, Request, Seat, You} from "../lib/protocol.js" */
/** @import {Sheet} from "./sheet.js" @import {TableState} from "./state.js" */

import { button, dropdown, limited } from "../lib/controls.js";
import { knownGame } from "../lib/games.js";
import { ruleItem, ruleList } from "../lib/house-rules.js";
import { counted, isolated, quoted } from "../lib/text.js";
import { html, ref } from "../vendor/lit.js";
import { log } from "./log.js";
import { forcedDraw } from "./moves.js";
import { seatNotes } from "./seat.js";
import { arriving } from "./spot.js";

const COACHING = { show: "Show me what to say", hint: "Only when I ask for a hint", none: "None" };

/**
 * What opens in the sheet: calling a player, looking through a heap, and the menu. Each stays as it
 * was opened, so that no button changes under a thumb.
 */
export class Menus {
  /** Entries for the menu from whoever runs the table. @type {(() => unknown)[]} */
  extras = [];
  #state;
  #sheet;
  #ask;

  /** @param {TableState} state @param {Sheet} sheet @param {(request: Request) => Promise<unknown>} ask */
  constructor(state, sheet, ask) {
    this.#state = state;
    this.#sheet = sheet;
    this.#ask = ask;
  }

  /** The calls are the same whatever that player has or has not said. @param {string} name */
  person(name) {
    const { scene, picks } = this.#state;
    const seat = scene.game?.seats.find((seat) => seat.name === name);
    if (!seat) return;
    const [call, called] = [scene.callOn(name), scene.called(name)];
    const offered = scene.you?.choice?.people.includes(name);
    const choose = () => {
      this.#sheet.close();
      picks.add(`@${name}`);
    };
    if (offered && !call) return choose();

    const { bot, temperament, coach } = scene.member(name) ?? {};
    const opponent = knownGame(scene.game?.name)?.club?.[(scene.table?.rung ?? 0) - 1];
    const facts = [
      counted(seat.cards, "card"),
      bot && `${bot} bot`,
      temperament && `a ${temperament}`,
      !bot && coach && coach !== "none" && "coached",
      ...seatNotes(scene, seat),
    ].filter(Boolean);
    this.#sheet.open(
      called,
      offered && button(`Choose ${isolated(name)}`, choose, "wide"),
      ...(call ? this.#calls(seat, call) : []),
      html`<p class="muted">${scene.portrait(name)} ${facts.join(" · ")}</p>`,
      opponent?.name === name && html`<p>Habit: <i>${opponent.hint}</i></p>`,
    );
  }

  /** The call for a forgotten phrase, and any others that could apply. @param {Seat} seat @param {Calling} call */
  #calls({ name, charges: open = [] }, { verb, label, advice }) {
    const { scene } = this.#state;
    const { game, about, isStopped } = scene;
    const line = `${verb} ${quoted(name)}`;
    const mayCharge = !game?.hearing || scene.isYou(game.hearing.moderator);
    const charges = about?.charges.filter((each) => mayCharge && open.includes(each.name)) ?? [];
    /** @param {string} words @param {string} title @param {number} cards */
    const charge = (words, title, cards) =>
      html`<button type="button" data-charge=${words} ${ref(arriving)}
        @click=${this.#playing(`${line} for ${words}`)}>${title}<small>${counted(cards, "card")}</small></button>`;
    const reasons = [
      ...charges.map(({ name, title, cards }) => charge(name, title, cards)),
      ...((!isStopped && game?.grounds) || []).map(({ words, title }) => charge(words, title, 1)),
    ];
    const forPhrase = game?.call && game.rules.speech !== "auto" && !isStopped;
    return [
      forPhrase &&
        html`<button type="button" class="primary wide" ${ref(arriving)}
          @click=${this.#sending({ type: "call", name })}>${label} ${isolated(name)}!</button>`,
      forPhrase && html`<p>${advice}</p>`,
      reasons.length &&
        html`<details ?open=${!forPhrase}>
          <summary>${forPhrase ? "Other" : `${label} for…`}</summary>
          <div class="stack">
            <div class="charges">${reasons}</div>
            ${charges.filter(({ typed }) => typed).map((each) => this.#ownWords(line, each))}
          </div>
        </details>`,
    ];
  }

  /** A charge that the caller puts into words. @param {string} line @param {Charge} charge */
  #ownWords(line, { name, title }) {
    /** @param {SubmitEvent & {target: HTMLFormElement}} event */
    const call = (event) => {
      event.preventDefault();
      const offence = String(new FormData(event.target).get("offence"));
      this.#playing(`${line} for ${name} about ${quoted(offence)}`)();
    };
    const field = html`<label class="field">${title}, in your own words
      <input name="offence" required autocomplete="off"></label>`;
    return html`<form class="stack" @submit=${call}>
      ${limited("notice", field)}<button>Put it to the table</button></form>`;
  }

  stock() {
    const draw = forcedDraw(this.#state);
    if (draw) return draw();
    const size = counted(this.#state.scene.game?.stock ?? 0, "card");
    this.#sheet.open("The stock", html`<p>${size}, face down.</p>`);
  }

  pile() {
    const cards = this.#state.scene.game?.pile ?? [];
    this.heap({ name: "Pile", title: "The pile", cards }, "The top card is last.");
  }

  /** @param {Heap} heap */
  heap({ title, cards, action = "" }, caption = `${counted(cards.length, "card")}.`) {
    const { scene } = this.#state;
    this.#sheet.open(
      title,
      html`<p class="muted">${cards.length ? caption : "Nothing here."}</p>`,
      html`<div class="spread" tabindex="0">${cards.map((card) => scene.card(card))}</div>`,
      this.#actions(action),
    );
  }

  story() {
    this.#sheet.open("The story so far", log(this.#state, "The story"));
  }

  /** What this table has added to the rulebook, or changed in it. */
  rules() {
    const { game, about, ownRules, prepared } = this.#state.scene;
    if (!game || !about) return;
    const changed = about.house_rules
      .filter(({ name, values }) => game.rules[name] !== values[0])
      .map((rule) => ruleItem(rule, game.rules));
    this.#sheet.open(
      "This table’s rules",
      prepared &&
        html`<p>These cards were prepared. Whoever opened the table may know them all.</p>`,
      ownRules.length && html`<div><h3>Made at this table</h3>${ruleList(ownRules)}</div>`,
      changed.length &&
        html`<h3>House rules</h3><ul class="bulleted fine-print" tabindex="0">${changed}</ul>`,
      html`<p class="muted">The rulebook holds for everything that is not listed here.</p>`,
    );
  }

  /** What the menu has on every page. @param {Element} links @param {Element} preferences */
  main(links, preferences) {
    const { scene, send } = this.#state;
    const { game, you, about, playing } = scene;
    const isFree = !scene.table?.rung;
    const mayPropose = isFree && playing && game?.call && about?.verbs.includes("proposes");
    // Only a live table has entries of its own.
    const isLive = this.extras.length > 0;
    const mayClose =
      isFree && isLive && scene.hosting && game?.waiting !== "over" && !game?.last_orders;
    this.#sheet.open(
      "Menu",
      game &&
        html`<div class="charges pairs">
          ${this.#actions("pause")}
          ${mayPropose ? button("Point of Order", () => this.#pointOfOrder()) : ""}
          ${mayClose ? button("Last orders", () => this.#lastOrders()) : ""}
          ${this.extras.map((entry) => entry())}
          ${button("This table’s rules", () => this.rules())}
          ${button("The story so far", () => this.story())}
        </div>`,
      links,
      you &&
        dropdown("Your coaching", Object.entries(COACHING), you.coach, (level) =>
          send({ type: "coach", level: /** @type {You["coach"]} */ (level) }),
        ),
      preferences,
    );
  }

  #lastOrders() {
    this.#sheet.open(
      "Last orders",
      html`<p>Everybody has one more go, and then the fewest cards wins.</p>`,
      button("Ring the bell", this.#sending({ type: "last-orders" }), "primary wide"),
    );
  }

  async #pointOfOrder() {
    const { pointOfOrder } = await import("./point-of-order.js");
    const form = await pointOfOrder(this.#state.scene, async (line) => {
      await this.#ask({ type: "play", line });
      if (this.#sheet.shows(form)) this.#sheet.close();
    });
    this.#sheet.open("Point of Order", form);
  }

  /** @param {string} kind */
  #actions(kind) {
    const actions = this.#state.scene.actions(kind);
    return actions.map(({ label, line }) => button(label, this.#playing(line)));
  }

  /** @param {string} line */
  #playing(line) {
    return this.#sending({ type: "play", line });
  }

  /** @param {Request} request */
  #sending(request) {
    return () => {
      this.#sheet.close();
      this.#state.send(request);
    };
  }
}
