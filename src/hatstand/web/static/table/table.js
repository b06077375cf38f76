/** @import {Message, Request} from "../lib/protocol.js" */

import "../art/card.js";
import "../art/portrait.js";
import "../art/props.js";
import { find } from "../lib/dom.js";
import { shifted } from "../lib/double-tap.js";
import { classMap, html, render } from "../vendor/lit.js";
import { Animations } from "./animations.js";
import { coach } from "./coach.js";
import { felt } from "./felt.js";
import { keepFocus, refreshToolbars, rove } from "./focus.js";
import { hand, openHands, pickedAt } from "./hand.js";
import { hearing } from "./hearing.js";
import { introduction } from "./introduction.js";
import { announcer, log } from "./log.js";
import { Menus } from "./menus.js";
import { moves } from "./moves.js";
import { people } from "./people.js";
import { result } from "./result.js";
import { Sheet } from "./sheet.js";
import { play } from "./sound.js";
import { TableState } from "./state.js";
import { status } from "./status.js";
import { Talk } from "./talk.js";

/**
 * `<hat-table>`: a card table that knows no sockets and no game. Give `receive` the server's
 * messages, and it dispatches `request` events. `watching` takes away the controls, and
 * `no-result` the panel at the end of a game. `television` makes it the screen for a whole room.
 */
export class HatTable extends HTMLElement {
  #state = new TableState(
    (detail) => this.dispatchEvent(new CustomEvent("request", { detail, bubbles: true })),
    () => this.#keepingFocus(() => this.#draw()),
  );
  /** Whoever runs the table replaces this with one that rejects if the request is refused. @param {Request} request @returns {Promise<unknown>} */
  ask = async (request) => this.#state.send(request);
  scene = this.#state.scene;
  sheet = new Sheet(this);
  talk = new Talk(this.#state, this);
  #menus = new Menus(this.#state, this.sheet, (request) => this.ask(request));
  #animations = new Animations(this, this.scene);
  /** What only the browser's layout can tell, in pixels. */
  #sizes = { feltWidth: 0, feltHeight: 0, handWidth: 0, height: 0, promptLines: 1 };

  connectedCallback() {
    this.#draw();
    this.addEventListener("keydown", rove);
    this.addEventListener("focusin", () => refreshToolbars(this));
    const resized = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    for (const part of [this, ...this.querySelectorAll(".felt, .dock, .talk")])
      resized.observe(part);
  }

  /** For whoever runs the table to fill. It shows instead of the felt until the first deal. */
  get waitingRoom() {
    return find(".waiting-room", HTMLElement, this);
  }

  /** Likewise, under the result: a rematch, the record. */
  get resultActions() {
    return find(".result .verdicts", HTMLElement, this);
  }

  /** What the menu has on every page. @param {Element} links @param {Element} preferences */
  toggleMenu(links, preferences) {
    this.#state.aside = null;
    this.#draw();
    if (this.sheet.shows(links)) this.sheet.close();
    else this.#menus.main(links, preferences);
  }

  /** Adds to the menu that shows once there is a game. @param {() => unknown} entry */
  addToMenu(entry) {
    this.#menus.extras.push(entry);
  }

  /** Says something to this player alone. @param {string} text */
  tell(text) {
    this.#state.tell(text);
    this.#draw();
  }

  /** @param {Message} message */
  receive(message) {
    if (message.type === "reaction") this.#animations.react(message);
    if (["update", "refused", "hint"].includes(message.type))
      this.#keepingFocus(() => this.#show(message));
  }

  /** @param {() => void} change */
  #keepingFocus(change) {
    const focused = document.activeElement;
    const hadFocus = this.contains(focused);
    change();
    if (hadFocus) keepFocus(this, focused);
  }

  /** @param {Message} message */
  #show(message) {
    const { scene } = this;
    const [arrangement, choice] = [this.#arrangement, scene.you?.choice];
    this.#state.receive(message);
    this.#draw();
    if (message.type === "hint")
      this.querySelector(".held.advised")?.scrollIntoView({ block: "nearest" });
    if (message.type !== "update") return;

    const { events = [], fresh } = message;
    if (!scene.game?.hearing) this.sheet.comeBack();
    if (fresh) this.#animations.clear();
    else {
      if (events.some((event) => scene.cue(event).urgent)) this.sheet.giveWay(scene.game?.hearing);
      if (arrangement !== this.#arrangement) shifted();
      this.#animations.perform(events);
    }
    if (scene.you?.choice && !choice) play("turn");
  }

  /** Changes whenever something large comes or goes where a finger may be about to land. */
  get #arrangement() {
    const { game, slide } = this.scene;
    return `${game?.number} ${game?.waiting === "over"} ${game?.hearing?.stage} ${this.sheet.isOpen} ${!slide}`;
  }

  #draw() {
    render(this.#view(), this);
    // One size can change another, and a ResizeObserver misses a change that a frame undoes.
    for (let pass = 0; pass < 3 && this.#measure(); pass++) render(this.#view(), this);
    refreshToolbars(this);
    this.#animations.revealNewCards();
  }

  #fit() {
    this.#draw();
    this.#animations.bubbles.draw();
    // Above a keyboard the table scrolls, and it is your cards that must stay in view.
    const layout = find(".table-grid", HTMLElement, this);
    if (this.talk.typing) layout.scrollTop = layout.scrollHeight;
  }

  /** @returns {boolean} Whether any size has changed. */
  #measure() {
    const [felt, hand, prompt] = [".felt", ".hand", ".prompt"].map((s) => find(s, Element, this));
    const { width, height } = felt.getBoundingClientRect();
    const lineHeight = Number.parseFloat(getComputedStyle(prompt).lineHeight);
    const before = Object.values(this.#sizes);
    this.#sizes = {
      feltWidth: width,
      feltHeight: height,
      handWidth: hand.clientWidth || this.#sizes.handWidth,
      height: this.clientHeight,
      promptLines: Math.round(prompt.clientHeight / lineHeight) || 1,
    };
    return Object.values(this.#sizes).some((size, at) => size !== before[at]);
  }

  #view() {
    const [state, menus, sizes] = [this.#state, this.#menus, this.#sizes];
    const { game, you, playing, slide } = this.scene;
    const watching = this.hasAttribute("watching");
    const over = game?.waiting === "over" && !this.hasAttribute("no-result");
    const looks = {
      undealt: !game,
      staged: Boolean(game?.staged),
      silent: watching || !you,
      "in-play": !watching && playing && !game?.hearing && !slide,
    };
    return html`<div class="table-grid ${classMap(looks)}" @focusin=${this.sheet.closeIfBehind}>
      <div class="waiting-room"></div>
      ${felt(state, menus, sizes, over || Boolean(game?.hearing || slide), this.hasAttribute("television"))}
      ${hearing(state, menus)}
      ${result(this.scene, over)}
      <section class="dock" aria-label="Your place" ?inert=${(game?.hearing || slide) && !watching}>
        ${status(state, menus, sizes.promptLines)}
        ${openHands(this.scene)}
        ${coach(state, this.talk, pickedAt(state, sizes))}
        ${hand(state, sizes, watching)}
        <div class="choosing">${people(state)}${moves(state, watching)}</div>
      </section>
      ${introduction(state)}
      <div class="stage" aria-hidden="true"></div>
      <div class="sheet-stage" hidden></div>
      <div class="side">${this.talk.view()}${log(state)}</div>
      <div class="animations" aria-hidden="true"></div>
      ${announcer(state)}
    </div>`;
  }
}

customElements.define("hat-table", HatTable);
