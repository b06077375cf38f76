/** @import {SayRequest} from "../lib/protocol.js" @import {TableState} from "./state.js" */

import { showingOverflow } from "../lib/overflow.js";
import { guard, html, ref } from "../vendor/lit.js";
import { phraseBoard } from "./phrase-board.js";
import { offerFor, offers } from "./type-ahead.js";

const ROOMY = "(min-width: 900px) and (min-height: 640px)";

/**
 * The ways to speak. They stay in one place, and never change because something is owed. What is
 * in the box belongs to the browser, so no update can disturb it.
 */
export class Talk {
  /** What the suggestions are for, and which of them Tab or an arrow has put in the box. */
  #typed = { text: "", chosen: -1 };
  /** Whether the board is open, until the `manner` of play changes. */
  #board = { manner: "", open: false };
  #last = "";
  #state;
  #table;

  /** @param {TableState} state @param {Element} table */
  constructor(state, table) {
    this.#state = state;
    this.#table = table;
  }

  get #box() {
    return /** @type {HTMLInputElement} */ (this.#table.querySelector(".talk-line input"));
  }

  /** Where a hold-to-talk button goes. */
  get voiceSlot() {
    return /** @type {HTMLElement} */ (this.#table.querySelector(".voice-slot"));
  }

  get typing() {
    return document.activeElement === this.#box;
  }

  /** Gives back words that the table would not take. @param {string} text */
  restore(text) {
    this.#box.value ||= text;
  }

  view() {
    const { scene, heard, send } = this.#state;
    const { about, game, you, mustSpeak } = scene;
    const spoken = game?.rules.speech === "spoken" && game.waiting !== "over";
    const coached = you?.coach === "show";
    const manner = `${spoken} ${you?.coach}`;
    if (manner !== this.#board.manner) {
      // On a phone the coach's own buttons serve, and the cards need the room.
      this.#board = { manner, open: spoken && (!coached || matchMedia(ROOMY).matches) };
    }
    const { open } = this.#board;
    const board = () => phraseBoard(about?.phrases ?? [], this.say);
    // A coached player's phrases wait in the coach, and All said would only forfeit them.
    const mayFinish = mustSpeak && !game?.clocks && !coached;
    const offered = this.#offers;
    const completes = offered.length ? `Tab completes ${offered[0].label}` : "";
    return html`<section class="talk" aria-label="Talk" @mousedown=${this.keepKeyboard}>
      <form class="talk-line" @submit=${this.#submit}>
        <input aria-label="Say something" aria-describedby="tab-completes" dir="auto"
          autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
          enterkeyhint="send" placeholder=${heard?.text ?? (spoken ? "Phrase or chat" : "Chat")}
          @input=${() => this.#suggest(this.#box.value)} @keydown=${this.#key}>
        <button class="say">Say</button>
        <button type="button" class="board-toggle" aria-expanded=${open} ?hidden=${!game}
          @click=${() => this.showBoard(!open)}>Phrases</button>
        <button type="button" class="all-said" ?hidden=${!mayFinish}
          @click=${() => send({ type: "done" })}>All said</button>
        <span class="voice-slot"></span>
        <span id="tab-completes" class="visually-hidden" role="status">
          ${offered[this.#typed.chosen]?.words ?? completes}
        </span>
      </form>
      <div class="talk-keys">
        ${this.#suggestions()}
        <div class="board toolbar" role="toolbar" aria-label="Phrase board" ?hidden=${!open}
          ${ref(showingOverflow)}>${guard([about], board)}</div>
      </div>
    </section>`;
  }

  #suggestions() {
    const { text, chosen } = this.#typed;
    const keys = this.#offers.map(
      ({ label, words }, index) =>
        html`<button type="button" class="key offer ${index === chosen ? "chosen" : ""}"
          @click=${() => this.#sayInstead(words, "typed")}>${label}</button>`,
    );
    if (text.trim() && this.#vocabulary.some(({ sung }) => sung)) {
      keys.push(html`<button type="button" class="key sing"
        @click=${() => this.#sayInstead(text, "sung")}>♪ Sing it as the song</button>`);
    }
    return html`<div class="suggestions" role="group" aria-label="Suggestions"
      ?hidden=${!keys.length} ${ref(showingOverflow)}>${keys}</div>`;
  }

  get #vocabulary() {
    const { mustSpeak, about } = this.#state.scene;
    return mustSpeak && about ? about.phrases : [];
  }

  get #offers() {
    return offers(this.#typed.text, this.#vocabulary);
  }

  /** @param {boolean} open */
  showBoard(open) {
    this.#board.open = open;
    this.#state.changed();
  }

  /** @param {string} text */
  #suggest(text, chosen = -1) {
    this.#typed = { text, chosen };
    this.#state.changed();
  }

  /** @param {string} text @param {SayRequest["how"]} how */
  say = (text, how = "tapped") => {
    this.#last = text;
    this.#state.send({ type: "say", text, how });
  };

  /** Empties the box. @param {string} text @param {SayRequest["how"]} how */
  #sayInstead(text, how) {
    this.#box.value = "";
    this.#suggest("");
    if (text.trim()) this.say(text.trim(), how);
  }

  /** @param {Event} event */
  #submit = (event) => {
    event.preventDefault();
    this.#sayInstead(this.#box.value, "typed");
  };

  /** A button must not take the focus from the box, or a phone's keyboard would close. @param {Event} event */
  keepKeyboard = (event) => {
    const onButton = event.target instanceof Element && event.target.closest("button");
    if (onButton && this.typing) event.preventDefault();
  };

  /** @param {KeyboardEvent} event */
  #key = (event) => {
    const box = this.#box;
    if (event.key === "Escape") this.#suggest("");
    if (event.key === "ArrowUp" && !box.value) {
      event.preventDefault();
      box.value = this.#last;
    }
    const next = offerFor(event, box.value, this.#offers);
    if (next < 0) return;
    event.preventDefault();
    box.value = this.#offers[next].words;
    this.#suggest(this.#typed.text, next);
    this.#table.querySelector(".chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  };
}
