/** @import {Send} from "../lib/protocol.js" @import {Scene} from "../table/scene.js" */

import { button, counted, el, fill, ROOT, setText } from "../lib/dom.js";
import { dropdown } from "../lib/forms.js";
import { allGames } from "../lib/games.js";
import { SettingsForm } from "../lib/settings-form.js";
import { Invite } from "./invite.js";
import { Members } from "./members.js";
import { tablePath } from "./page.js";

/** Who is here, how to invite more, and the host's controls. */
export class Lobby {
  #summary = el("p", { class: "lobby-summary" });
  #lesson = el("a", { target: "_blank" }, "Take a short lesson");
  #newcomer = el("p", {}, "New to this? ", this.#lesson, " while you wait.");
  #lock = el("input", { type: "checkbox" });
  #addBot = el("div", { class: "add-bot" });
  #records = el("div", { class: "row" });
  #level = "medium";
  #scene;
  #send;
  #deal;
  #join;
  #members;
  #settings;
  #hostOnly;
  #past;

  /** @param {Scene} scene @param {Send} send @param {() => string} secret @param {() => void} onJoin */
  constructor(scene, send, secret, onJoin) {
    this.#scene = scene;
    this.#send = send;
    this.invite = new Invite(secret);
    this.#members = new Members(send);
    this.#settings = new SettingsForm((settings) => send({ type: "configure", settings }));
    this.#deal = button("Deal", () => send({ type: "deal" }), { class: "primary" });
    this.#join = button("Take a seat", onJoin, { class: "primary" });
    this.#lock.addEventListener("change", () => send({ type: "lock", locked: this.#lock.checked }));
    this.#hostOnly = el(
      "div",
      {},
      this.#addBot,
      el("label", { class: "check" }, this.#lock, "Lock the table to newcomers"),
    );
    this.#past = el("details", {}, el("summary", {}, "Records of finished games"), this.#records);
    const { games, presets, details } = this.#settings;
    this.element = el(
      "div",
      { class: "lobby" },
      el("div", { class: "lobby-head" }, this.#summary, this.#deal, this.#join),
      el(
        "div",
        { class: "lobby-column" },
        this.#newcomer,
        this.invite.element,
        el("section", {}, el("h2", {}, "The company"), this.#members.element, this.#hostOnly),
      ),
      el("section", { class: "stack" }, games, presets, details, this.#past),
    );
  }

  async render() {
    const games = await allGames().catch(() => []);
    const { table, game, about, you, hosting } = this.#scene;
    if (!table || !about) return;
    const underWay = Boolean(game && game.waiting !== "over");
    const seated = table.members.filter((member) => member.seated).length;
    const next = hosting ? "Deal when everyone is here." : `${table.host ?? "The host"} will deal.`;
    const wanted = seated < about.fewest ? "Invite a friend or add a bot." : next;
    setText(
      this.#summary,
      `${about.title}, ${counted(seated, "player")}. ${underWay ? "" : wanted}`,
    );

    this.#deal.hidden = !hosting || underWay;
    this.#newcomer.hidden = hosting || underWay;
    this.#lesson.href = `${ROOT}/learn#${about.name}`;
    this.#join.hidden = Boolean(you);
    this.#hostOnly.hidden = !hosting;
    this.invite.secondDevice.hidden = !you;
    this.#lock.checked = table.locked;
    this.#members.render(this.#scene);
    this.#settings.show(
      games.length ? games : [about],
      table.settings,
      !hosting ? "none" : underWay ? "clocks" : "all",
    );
    if (!this.#addBot.firstChild) {
      this.#addBot.append(
        dropdown("A new bot’s skill", about.levels, this.#level, (level) => {
          this.#level = level;
        }),
        button("Add a bot", () => this.#send({ type: "bot", level: this.#level })),
      );
    }
    this.#listRecords(table.games - Number(underWay));
  }

  showSettings() {
    this.#settings.games.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} finished */
  #listRecords(finished) {
    this.#past.hidden = finished < 1;
    if (this.#records.childElementCount === finished) return;
    const links = Array.from({ length: finished }, (_, index) => {
      const href = `${tablePath}/games/${index + 1}.hat`;
      return el("a", { class: "button", href, download: true }, `Game ${index + 1}`);
    });
    fill(this.#records, ...links);
  }
}
