/** @import {TableEvent} from "../lib/protocol.js" @import {Felt} from "./felt.js" @import {Scene} from "./scene.js" */

import { cardElement } from "../art/card.js";
import { el } from "../lib/dom.js";
import { Bubbles } from "./bubbles.js";
import { FLIGHT, spacing, still } from "./motion.js";
import { play, speak } from "./noise.js";

const MOST_IN_THE_AIR = 80;
const CONFETTI = ["#e2bd62", "#cf3434", "#fbf3dc", "#7fb6dd", "#9459a8", "#f59ab0"];

/** @param {string} word */
const cried = (word) => `${word.replace(/(^|-)\w/g, (letter) => letter.toUpperCase())}!`;

/** The placard held up for an event. @type {Record<string, (event: TableEvent, scene: Scene) => string>} */
const PLACARDS = {
  cancelled: () => "Attack cancelled",
  reversed: () => "About turn!",
  passed: () => "Pass your hands!",
  moved: () => "Change places!",
  vanished: ({ who = "" }, scene) => `${scene.does(who, "ceases", "cease")} to exist`,
  took: ({ who = "" }, scene) => `${scene.does(who, "takes", "take")} the lot`,
  countered: ({ word = "" }) =>
    ({ wurlitzer: "Counter-Wurlitzer!", cucamonga: "Anti-Cucamonga!" })[word] ?? cried(word),
  out: ({ who = "" }, scene) => `${scene.does(who, "has", "have")} no cards!`,
  forgot: ({ who = "" }, scene) => `${scene.called(who)} forgot!`,
  caught: ({ whom = "" }, scene) => `${scene.does(whom, "is", "are")} caught!`,
  "false-catch": () => "False catch!",
  "bad-form": () => "Bad form!",
  verdict: ({ word = "none" }, { onMotion }) => {
    if (onMotion) return word === "just" ? "Carried!" : "Not carried";
    return word === "none" ? "No verdict" : cried(word);
  },
  wrongful: () => "Wrongful Barf!",
};

/**
 * Puts a prop on a layer for as long as it moves.
 * @type {(layer: Element, prop: Element, frames: Keyframe[], timing: KeyframeAnimationOptions) => void}
 */
function launch(layer, prop, frames, timing) {
  layer.append(prop);
  prop.animate(frames, timing).onfinish = () => prop.remove();
}

/** Acts out events over a table that already shows their result, so nothing waits for it. */
export class Theatre {
  element = el("div", { class: "theatre", "aria-hidden": "true" });
  #scraps = el("div", { class: "confetti", "aria-hidden": "true" });
  #placard = el("div", { class: "placard", "aria-hidden": "true" });
  /** @type {Set<number>} */
  #cues = new Set();
  #felt;
  #hand;
  #scene;
  #bubbles;

  /** @param {Felt} felt @param {HTMLElement} hand @param {Scene} scene */
  constructor(felt, hand, scene) {
    this.#felt = felt;
    this.#hand = hand;
    this.#scene = scene;
    this.#bubbles = new Bubbles(felt);
    felt.element.append(this.#scraps, this.#placard);
  }

  /** @param {TableEvent[]} events Those of one update, which follow each other by a beat. */
  perform(events) {
    if (document.hidden) return;
    let delay = 0;
    for (const event of events.slice(-40)) {
      const cue = setTimeout(() => {
        this.#cues.delete(cue);
        this.#act(event);
      }, delay);
      this.#cues.add(cue);
      delay += Math.min(event.kind === "said" ? 60 : 260, 1400 / events.length);
    }
  }

  clear() {
    for (const cue of this.#cues) clearTimeout(cue);
    this.#cues.clear();
    this.#bubbles.clear();
    for (const layer of [this.element, this.#scraps, this.#placard]) layer.replaceChildren();
  }

  /** @param {TableEvent} event */
  #act(event) {
    const { kind, who = "", word = "" } = event;
    play(kind);
    if (kind === "said") {
      this.#bubbles.say(event);
      if (this.#scene.member(who)?.bot) speak(who, word);
    }
    if (kind in PLACARDS) {
      const placard = el("span", {}, PLACARDS[kind](event, this.#scene));
      this.#placard.replaceChildren(placard);
      setTimeout(() => placard.remove(), 1500);
    }
    if (!still.matches) this.#move(event);
  }

  /** @param {TableEvent} event */
  #move({ kind, who, whom, cards = [], count = cards.length, people = [] }) {
    const { stock, pile, bin } = this.#felt.middle;
    const discards = this.#scene.game?.bin ? bin.element : pile.element;
    const faces = Array.from({ length: count }, (_, index) => cards[index] ?? null);
    /** @param {number} length */
    const backs = (length) => Array(Math.min(length, 5)).fill(null);

    if (kind === "laid") this.#fly(faces, this.#cardsOf(who), pile.element);
    if (kind === "countered") this.#fly(faces, this.#cardsOf(who), discards);
    if (kind === "drew") this.#fly(faces, stock.element, this.#cardsOf(who));
    if (kind === "gave" || kind === "shifted") {
      this.#fly(faces, this.#cardsOf(who), this.#cardsOf(whom));
    }
    if (kind === "took") this.#fly(backs(count), pile.element, discards);
    if (kind === "shuffled") this.#fly(backs(count), discards, stock.element);
    if (kind === "dealt") {
      for (const name of this.#felt.seats.keys()) {
        this.#fly(backs(4), stock.element, this.#cardsOf(name));
      }
    }
    if (kind === "passed") {
      people.forEach((name, index) => {
        const next = people[(index + 1) % people.length];
        this.#fly(backs(3), this.#cardsOf(name), this.#cardsOf(next), 2 * FLIGHT);
      });
    }
    if (["said", "out", "returned"].includes(kind)) {
      this.#jog(who, ["none", "translateY(-14%) rotate(-7deg)", "none"]);
    }
    if (["forgot", "false-catch", "skipped", "misplayed", "caught", "chain"].includes(kind)) {
      const wobble = ["none", "rotate(-14deg)", "rotate(12deg)", "rotate(-8deg)", "none"];
      this.#jog(kind === "caught" || kind === "chain" ? whom : who, wobble);
    }
    // Going out earns confetti at once, which makes a Sweetleaf all the crueller.
    // It falls behind the bubbles then, and over the result once the game is won.
    if (kind === "out") this.#confetti(who, this.#scraps);
    if (kind === "won") this.#confetti(who, this.element);
  }

  /** @param {string | undefined} name */
  #cardsOf(name) {
    const mine = name === this.#scene.you?.name && this.#hand.offsetHeight > 0;
    return mine ? this.#hand : this.#felt.seats.get(name ?? "")?.element;
  }

  /** @param {Element} element */
  #middleOf(element) {
    const stage = this.element.getBoundingClientRect();
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2 - stage.left, y: top + height / 2 - stage.top };
  }

  /**
   * @param {(string | null)[]} cards
   * @param {Element | undefined} from
   * @param {Element | undefined} to
   */
  #fly(cards, from, to, duration = FLIGHT) {
    if (!from || !to || this.element.childElementCount > MOST_IN_THE_AIR) return;
    const [start, end] = [from, to].map((element) => {
      const { x, y } = this.#middleOf(element);
      return `translate(${x}px, ${y}px) scale(${element.matches(".seat") ? 0.45 : 1})`;
    });
    const width = this.#felt.element.style.getPropertyValue("--card-width");
    this.element.style.setProperty("--card-width", width);
    cards.forEach((card, index) => {
      const frames = [
        { transform: `${start} rotate(-18deg)`, opacity: 1 },
        { transform: end, opacity: 1, offset: 0.85 },
        { transform: end, opacity: 0 },
      ];
      const timing = { duration, delay: index * spacing(cards.length), easing: "ease-out" };
      launch(this.element, cardElement(card, this.#scene.game?.rules), frames, timing);
    });
  }

  /** @param {string | undefined} name @param {string[]} transform */
  #jog(name, transform) {
    const portrait = this.#felt.seats.get(name ?? "")?.element.querySelector("hat-portrait");
    portrait?.animate({ transform }, 420);
  }

  /** @param {string | undefined} name @param {Element} layer */
  #confetti(name, layer) {
    const seat = this.#felt.seats.get(name ?? "")?.element;
    if (!seat || layer.childElementCount > MOST_IN_THE_AIR) return;
    const { x, y } = this.#middleOf(seat);
    const { clientWidth: width, clientHeight: height } = this.#felt.element;
    for (let index = 0; index < 48; index++) {
      const scrap = el("i");
      scrap.style.setProperty("background", CONFETTI[index % CONFETTI.length]);
      const [across, peak] = [Math.random() * width, Math.random() * height * 0.4];
      const frames = [
        { transform: `translate(${x}px, ${y}px) rotate(0)`, opacity: 1, easing: "ease-out" },
        { transform: `translate(${across}px, ${peak}px) rotate(1turn)`, opacity: 1, offset: 0.25 },
        { transform: `translate(${across}px, ${peak + height}px) rotate(3turn)`, opacity: 0 },
      ];
      launch(layer, scrap, frames, { duration: 1800 + Math.random() * 1200 });
    }
  }
}
