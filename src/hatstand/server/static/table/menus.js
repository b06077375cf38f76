/** @import {Request, Send} from "../lib/protocol.js" @import {Log} from "./log.js" @import {Picks} from "./picks.js" */
/** @import {Scene} from "./scene.js" @import {Sheet} from "./sheet.js" */

import { cardElement } from "../art/card.js";
import { button, counted, el, ROOT } from "../lib/dom.js";
import { dropdown } from "../lib/forms.js";
import { meaning } from "../lib/house-rules.js";
import { pointOfOrder } from "./point-of-order.js";
import { quoted } from "./scene.js";
import { seatNotes } from "./seat.js";

const COACHING = { show: "Show me what to say", hint: "Only when I ask for a hint", none: "None" };

/** What opens in the sheet: calling a player, looking through a heap, and everything rarer. */
export class Menus {
  #scene;
  #sheet;
  #picks;
  #log;
  #send;

  /** @param {{scene: Scene, sheet: Sheet, picks: Picks, log: Log, send: Send}} parts */
  constructor({ scene, sheet, picks, log, send }) {
    this.#scene = scene;
    this.#sheet = sheet;
    this.#picks = picks;
    this.#log = log;
    this.#send = send;
  }

  /** The calls are the same whatever that player has or has not said. @param {string} name */
  person(name) {
    const { game, you, about, playing } = this.#scene;
    const seat = game?.seats.find((seat) => seat.name === name);
    if (!game || !seat) return;
    const call = playing && name !== you?.name ? game.call : null;
    const offered = you?.choice?.people.some((person) => [name, `@${name}`].includes(person));
    const choose = () => {
      this.#sheet.close();
      this.#picks.add(`@${name}`);
    };
    if (offered && !call) return choose();

    const bot = this.#scene.member(name)?.bot;
    const facts = [
      counted(seat.cards, "card"),
      bot && `${bot} bot`,
      ...seatNotes(seat, game, this.#scene),
    ];
    const charges = (about?.charges ?? []).map(({ name: charge, title, cards }) => {
      const element = this.#playing(title, `barfs ${quoted(name)} for ${charge}`);
      element.dataset.charge = charge;
      element.append(el("small", {}, counted(cards, "card")));
      return element;
    });
    this.#sheet.open(
      call === "barf" ? `Barf ${name} for…` : name,
      offered && button(`Choose ${name}`, choose, { class: "wide" }),
      call === "barf" && el("div", { class: "charges" }, ...charges),
      call === "barf" && el("p", {}, "Right, and they draw. Wrong, and you risk the same."),
      call === "catch" &&
        this.#playing(`Catch ${name}!`, `catches ${quoted(name)}`, "primary wide"),
      call === "catch" && el("p", {}, "For a phrase left unsaid. A false catch costs you a card."),
      el(
        "p",
        { class: "muted" },
        this.#scene.portrait(name),
        " ",
        facts.filter(Boolean).join(" · "),
      ),
    );
  }

  /** @param {"stock" | "pile" | "bin"} heap */
  heap(heap) {
    const { game, you } = this.#scene;
    if (!game) return;
    if (heap === "stock") {
      if (you?.choice?.buttons.some(({ pick }) => pick === "draw")) return this.#picks.add("draw");
      return this.#sheet.open(
        "The stock",
        el("p", {}, `${counted(game.stock, "card")}, face down.`),
      );
    }
    const cards = game[heap] ?? [];
    const order = heap === "pile" ? "The top card is last." : `${counted(cards.length, "card")}.`;
    this.#sheet.open(
      heap === "pile" ? "The pile" : "The Recycling Bin",
      el("p", { class: "muted" }, cards.length ? order : "Nothing here."),
      el(
        "div",
        { class: "spread", tabindex: 0 },
        ...cards.map((card) => cardElement(card, game.rules)),
      ),
      ...this.#scene
        .actions(heap === "bin" ? "recycle" : "")
        .map((a) => this.#playing(a.label, a.line)),
    );
  }

  story() {
    this.#sheet.open("The story so far", this.#log.copy());
  }

  more() {
    const { game, you, about, playing } = this.#scene;
    if (!game || !about) return;
    const rulebook = { class: "button", href: `${ROOT}/rules/${game.name}`, target: "_blank" };
    const changed = about.house_rules.filter(({ name, values }) => game.rules[name] !== values[0]);
    const raise = () => {
      const form = pointOfOrder(game, about, (line) => this.#request({ type: "play", line }));
      this.#sheet.open("Point of Order", form);
    };
    this.#sheet.open(
      game.title,
      el(
        "div",
        { class: "charges pairs" },
        ...this.#scene.actions("pause", "resume").map((a) => this.#playing(a.label, a.line)),
        playing && game.call === "barf" && button("Point of Order", raise),
        button("The story so far", () => this.story()),
        el("a", rulebook, "The rules"),
      ),
      you &&
        dropdown("Your coaching", COACHING, you.coach, (level) =>
          this.#send({ type: "coach", level }),
        ),
      changed.length > 0 && el("h3", {}, "House rules"),
      changed.length > 0 &&
        el(
          "ul",
          {},
          ...changed.map((rule) =>
            el("li", {}, el("b", {}, `${rule.title}: `), meaning(rule, game.rules[rule.name])),
          ),
        ),
    );
  }

  /** @param {string} label @param {string} line */
  #playing(label, line, look = "") {
    return button(label, () => this.#request({ type: "play", line }), { class: look });
  }

  /** @param {Request} request */
  #request(request) {
    this.#sheet.close();
    this.#send(request);
  }
}
