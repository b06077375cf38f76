/** @import {About, Send, TableEvent} from "../lib/protocol.js" @import {Scene} from "./scene.js" */

import { button, el, fill, setText } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { showingOverflow } from "../lib/overflow.js";
import { Coach } from "./coach.js";
import { PhraseBoard } from "./phrase-board.js";
import { completions } from "./type-ahead.js";

/** The ways to speak. They stay in one place, and never change because something is owed. */
export class Talk {
  /** Where a hold-to-talk button goes. */
  voiceSlot = el("span", { class: "voice-slot" });
  #input = el("input", {
    "aria-label": "Say something",
    "aria-describedby": "enter-says",
    maxlength: 500,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  #enterSays = el("span", { id: "enter-says", class: "visually-hidden", role: "status" });
  #suggestions = el("div", {
    class: "suggestions",
    role: "group",
    "aria-label": "Suggestions",
    hidden: true,
  });
  #toggle = button("Phrases", () => this.#openBoard(this.#board.element.hidden !== false), {
    class: "board-toggle",
  });
  #done = button("All said", () => this.#send({ type: "done" }), { class: "all-said" });
  /** What Enter says, if not the text as typed. @type {(() => void) | null} */
  #armed = null;
  /** @type {About | null} */
  #about = null;
  #manner = "";
  #invitation = "";
  #timer = 0;
  #last = "";
  #board;
  #coach;
  #scene;
  #send;
  #announce;

  /** @param {Scene} scene @param {Send} send @param {(text: string) => void} announce */
  constructor(scene, send, announce) {
    this.#scene = scene;
    this.#send = send;
    this.#announce = announce;
    this.#board = new PhraseBoard(this.#say);
    this.#coach = new Coach(this.#say, announce);
    const sayIt = button("Say", () => this.#submit(this.#input.value, "typed"), { class: "say" });
    const line = form(
      () => (this.#armed ? this.#armed() : sayIt.click()),
      { class: "talk-line" },
      ...[this.#input, sayIt, this.#toggle, this.#done, this.voiceSlot, this.#enterSays],
    );
    this.element = el(
      "section",
      { class: "talk", "aria-label": "Talk" },
      ...[this.#coach.element, line],
      el("div", { class: "talk-keys" }, showingOverflow(this.#suggestions), this.#board.element),
    );
    this.#input.addEventListener("input", () => this.#suggest(this.#input.value));
    this.#input.addEventListener("keydown", (event) => this.#key(event));
    // A tap on a button must not take the focus from the box, or a phone's keyboard would close.
    this.element.addEventListener("mousedown", (event) => {
      const onButton = event.target instanceof Element && event.target.closest("button");
      if (onButton && document.activeElement === this.#input) event.preventDefault();
    });
  }

  render() {
    const { about, game, you, mustSpeak } = this.#scene;
    if (about && about !== this.#about) {
      if (about.name !== this.#about?.name) this.#board.stock(about.phrases);
      this.#about = about;
    }
    const spoken = game?.rules.speech === "spoken";
    const manner = `${spoken} ${you?.coach}`;
    if (manner !== this.#manner) {
      this.#manner = manner;
      // On a phone the coach's own buttons serve, and the cards need the room.
      const roomy = matchMedia("(min-width: 900px) and (min-height: 640px)").matches;
      this.#openBoard(spoken && (roomy || you?.coach !== "show"));
      this.#invitation = spoken ? "Phrase or chat" : "Chat";
      this.#input.placeholder = this.#invitation;
    }
    this.#toggle.hidden = !game;
    // A coached player's phrases wait in the coach, and this would only forfeit them.
    this.#done.hidden = !mustSpeak || game?.clocks !== false || you?.coach === "show";
    this.#coach.render(this.#scene);
  }

  /** Shows a speaker which of their phrases the table recognised. @param {TableEvent[]} events */
  acknowledge(events) {
    const { you, mustSpeak } = this.#scene;
    const mine = events.findLast(({ kind, who }) => kind === "said" && who === you?.name);
    if (!mine || !mustSpeak) return;
    const { phrases = [] } = mine;
    const words = phrases.length ? `✓ ${phrases.join(" ✓ ")}` : "Heard as chat";
    if (phrases.length && phrases.join(" ") !== mine.word)
      this.#announce(`Heard as ${phrases.join(". ")}`);
    this.#input.placeholder = words;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#input.setAttribute("placeholder", this.#invitation), 3000);
  }

  /** Gives back words that the table would not take. @param {string} text */
  restore(text) {
    this.#input.value ||= text;
  }

  /** @type {(text: string, how: string) => void} */
  #say = (text, how) => {
    this.#last = text;
    this.#send({ type: "say", text, how });
  };

  /** @param {string} text @param {string} how */
  #submit(text, how) {
    this.#input.value = "";
    this.#suggest("");
    if (text.trim()) this.#say(text.trim(), how);
  }

  /** @param {boolean} open */
  #openBoard(open) {
    this.#board.element.hidden = !open;
    this.#toggle.setAttribute("aria-expanded", String(open));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key === "Escape") this.#suggest("");
    if (event.key === "ArrowUp" && !this.#input.value) {
      event.preventDefault();
      this.#input.value = this.#last;
    }
  }

  /** @param {string} text */
  #suggest(text) {
    const phrases = this.#scene.mustSpeak ? (this.#about?.phrases ?? []) : [];
    const offers = completions(text, phrases).map(({ phrase, times }, index) => ({
      label: ((index && phrase.label) || phrase.text) + (times > 1 ? ` ×${times}` : ""),
      act: () => this.#submit(Array(times).fill(phrase.text).join(" "), "typed"),
    }));
    const keys = offers.map(({ label, act }, index) =>
      button(label, act, { class: index ? "key" : "key armed" }),
    );
    if (text.trim() && phrases.some(({ sung }) => sung)) {
      keys.push(
        button("♪ Sing it as the song", () => this.#submit(text, "sung"), { class: "key sing" }),
      );
    }
    this.#armed = offers[0]?.act ?? null;
    setText(this.#enterSays, offers.length ? `Enter says ${offers[0].label}` : "");
    fill(this.#suggestions, ...keys);
    this.#suggestions.hidden = !keys.length;
  }
}
