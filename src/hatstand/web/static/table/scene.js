/** @import {About, Choice, Cue, Game, Seat, Table, TableEvent, Update, You} from "../lib/protocol.js" */

import { handOutHats } from "../art/hats.js";
import { isolated } from "../lib/text.js";
import { html, ifDefined } from "../vendor/lit.js";

/** All that the table was last told. */
export class Scene {
  /** @type {About | null} */
  about = null;
  /** @type {Table | null} */
  table = null;
  /** @type {Game | null} */
  game = null;
  /** @type {You | null} */
  you = null;
  /** @type {Map<string, string>} */
  hats = new Map();

  /** @param {Update} update */
  take({ about, table, game, you }) {
    this.about = about ?? this.about;
    this.table = table ?? this.table;
    this.game = game ?? null;
    this.you = you ?? null;
    // Seats are sorted, so that nobody's hat changes when people change places.
    const seated = (this.game?.seats ?? []).map(({ name }) => name).sort();
    const members = (this.table?.members ?? []).map(({ name }) => name);
    // In the club, the opponent comes second and must have the hat that the ladder shows.
    this.hats = handOutHats([...(this.table?.rung ? members.slice(1) : []), ...members, ...seated]);
  }

  /** @param {string | undefined} name */
  member(name) {
    return this.table?.members.find((member) => member.name === name);
  }

  /** @param {string} name */
  portrait(name, aghast = false) {
    const isBot = Boolean(this.member(name)?.bot) || this.hasStandIn(name);
    return html`<hat-portrait name=${name} hat=${this.hats.get(name)} ?bot=${isBot}
      ?aghast=${aghast}></hat-portrait>`;
  }

  /** A card as this table's pack draws it. @param {string} card "" for its back. */
  card(card, style = "") {
    const { letter, one_eyed } = this.about?.faces[card] ?? {};
    return html`<hat-card card=${card} letter=${ifDefined(letter)} ?one-eyed=${one_eyed}
      sign=${ifDefined(this.roleOf(card)?.sign || undefined)} .style=${style}></hat-card>`;
  }

  /** What a card does and says at this table. @param {string} card */
  roleOf(card) {
    return this.about?.card_roles.find(({ cards }) => cards.includes(card));
  }

  /** How to present an event. @param {TableEvent} event @returns {Cue} */
  cue({ kind }) {
    return this.about?.cues[kind] ?? {};
  }

  /** @param {string} name */
  hasStandIn(name) {
    return Boolean(this.table?.stand_ins.includes(name));
  }

  /** @param {string | null | undefined} name */
  isYou(name) {
    return Boolean(name) && name === this.you?.name;
  }

  /** What to call someone on a label, or at the start of a sentence. @param {string} name */
  called(name) {
    return this.isYou(name) ? "You" : isolated(name);
  }

  /** "Ann wins", or "You win". @type {(name: string, theirs: string, yours: string) => string} */
  does(name, theirs, yours) {
    return `${this.called(name)} ${this.isYou(name) ? yours : theirs}`;
  }

  /** @param {string} name */
  whose(name) {
    return this.isYou(name) ? "your" : `${isolated(name)}’s`;
  }

  /** How many cards a seat has, as your move so far would leave it. @param {Seat} seat */
  cardsAt({ name, cards }) {
    return new Map(Object.entries(this.you?.choice?.counts ?? {})).get(name) ?? cards;
  }

  /** Whether the choice before you has this trait. @param {Choice["traits"][number]} trait */
  choosing(trait) {
    return Boolean(this.you?.choice?.traits.includes(trait));
  }

  /** The words for calling somebody, if you may. @param {string} name */
  callOn(name) {
    const canCall = this.game?.call || this.game?.grounds?.length;
    return this.playing && canCall && !this.isYou(name) ? this.about?.calling : null;
  }

  /** The players, clockwise from the bottom of the screen, where you sit. */
  get ring() {
    const names = this.game?.seats.map(({ name }) => name) ?? [];
    const first = Math.max(0, names.indexOf(this.you?.name ?? ""));
    return [...names.slice(first), ...names.slice(0, first)];
  }

  /** Whether you have a seat in a game that is still going. */
  get playing() {
    const { game, you } = this;
    return Boolean(game && game.waiting !== "over" && game.seats.some((s) => s.name === you?.name));
  }

  /** Whether a hearing or a Gamebreak holds up the cards. */
  get isStopped() {
    return Boolean(this.game?.hearing || this.game?.paused_by);
  }

  /** Whoever has gone out, for as long as it looks as if they have won. */
  get out() {
    const { window, seats } = this.game ?? {};
    const isEmpty = seats?.some(({ name, cards }) => name === window?.who && !cards);
    return window?.kind === "out" && isEmpty ? window.who : "";
  }

  /** The slide of the introduction that is on show, if any. */
  get slide() {
    const { teaching = 0, staged } = this.game ?? {};
    return this.about?.teaching[teaching - 1]?.slides[staged?.slide ?? -1];
  }

  /** Whether an event would mention somebody else who does not exist. @param {TableEvent} event */
  isUnmentionable(event) {
    return this.cue(event).news === "unmentionable" && !this.isYou(event.who);
  }

  /** Whether the table is listening for your phrases. */
  get mustSpeak() {
    return this.playing && this.game?.rules.speech === "spoken";
  }

  /** Whether the game under way came from a record, and not from a fair deal. */
  get prepared() {
    return Boolean(this.table?.prepared) && this.game?.waiting !== "over";
  }

  /** The group's own rules in the game on the table. A replay learns of new ones as `decrees`. */
  get ownRules() {
    const known = this.about?.own_rules ?? [];
    const others = (this.game?.decrees ?? []).filter((text) => !known.some((r) => r.text === text));
    return [...known, ...others.map((text) => ({ line: "", text }))];
  }

  get hosting() {
    return Boolean(this.you && this.table?.host === this.you.name);
  }

  /** What else you may play. @param {string} kind */
  actions(kind) {
    return (this.you?.actions ?? []).filter((action) => action.kind === kind);
  }
}
