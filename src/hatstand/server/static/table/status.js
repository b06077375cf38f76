/** @import {Choice, Game, TableEvent} from "../lib/protocol.js" @import {Scene} from "./scene.js" */

import { isCard } from "../art/card.js";
import { button, el, fill, sync } from "../lib/dom.js";
import { Fuse } from "./fuse.js";
import { cardTag, forEyes } from "./words.js";

/** How long a refusal or a hint outranks the news, in milliseconds. */
const READING_TIME = 6000;
/** Events that the prompt under the news tells of already. */
const RESTATED = ["won", "barfed", "paused"];

/** @type {(game: Game, choice: Choice | null | undefined) => string} */
export function prompt(game, choice) {
  if (!choice) return game.status;
  return choice.kind === "go" && !choice.picks.length ? `Your go. ${choice.prompt}` : choice.prompt;
}

/** The news for someone who has just arrived. A penalty keeps its reason. @param {TableEvent[]} events */
export function latest(events) {
  const news = events.filter(({ kind }) => kind !== "said" && !RESTATED.includes(kind));
  return news.slice(news.at(-2)?.kind === "forgot" ? -2 : -1);
}

/** What has just happened, and what the table is waiting for. */
export class Status {
  #news = el("p", { class: "news" });
  #prompt = el("p", { class: "prompt" });
  #aside = el("p", { class: "aside", "aria-hidden": "true", hidden: true });
  #decrees = el("ul", { class: "decrees", "aria-label": "Rules made at this table" });
  #fuse = new Fuse();
  #timer = 0;
  #story = "";
  #scene;

  /** @param {Scene} scene @param {() => void} onMore @param {() => void} onStory */
  constructor(scene, onMore, onStory) {
    this.#scene = scene;
    // A short cut for fingers to news that is cut short. More leads there too.
    this.#news.addEventListener("click", onStory);
    this.element = el(
      "div",
      { class: "status" },
      this.#fuse.element,
      this.#aside,
      this.#decrees,
      el("div", { class: "status-lines" }, this.#news, this.#prompt),
      button("More", onMore, { class: "more", "aria-haspopup": "dialog" }),
    );
  }

  /** @param {TableEvent[]} events */
  report(events) {
    // Talk has its bubbles, except when the result is over them.
    const covered = this.#scene.game?.winner;
    const news = events.filter(({ kind }) =>
      kind === "said" ? covered : !RESTATED.includes(kind),
    );
    // The news may be cut short, and what you yourself forgot is worth reading whole.
    const slip = news.find(({ kind, who }) => kind === "forgot" && who === this.#scene.you?.name);
    if (slip) this.tell(slip.text, "refusal");
    if (news.length) this.#story = news.map(({ text }) => text).join(" ");
  }

  /** Says something to this player alone. @param {string} text @param {"refusal" | "advice"} tone */
  tell(text, tone) {
    fill(this.#aside, ...forEyes(text, this.#scene.hats));
    this.#aside.dataset.tone = tone;
    this.#aside.hidden = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.dismiss(), READING_TIME + 30 * text.length);
  }

  #lineHeight() {
    return Number.parseFloat(getComputedStyle(this.#prompt).lineHeight);
  }

  dismiss() {
    this.#aside.hidden = true;
  }

  /** @param {string[]} picks */
  render(picks) {
    const { game, you, hats } = this.#scene;
    if (!game) return;
    const { window, hearing, paused_by, decrees = [] } = game;
    const choice = you?.choice;
    const trail = ["go", "joker"].includes(choice?.kind ?? "") ? picks : [];
    const chosen = trail.flatMap((pick) => {
      if (isCard(pick)) return [cardTag(pick), " "];
      return pick.startsWith("@") ? [`to ${pick.slice(1)}. `] : [];
    });
    fill(this.#news, ...(chosen.length ? chosen : forEyes(this.#story, hats)));
    fill(this.#prompt, ...forEyes(prompt(game, choice), hats));
    this.element.classList.toggle("yours", Boolean(choice && choice.kind !== "counter"));
    this.element.classList.toggle("wordy", this.#prompt.offsetHeight > this.#lineHeight() * 1.5);
    const running = window && !hearing && !paused_by;
    this.#fuse.light(running ? `${window.kind} ${window.who}` : "", window?.seconds);
    this.#decrees.hidden = !decrees.length;
    sync(
      this.#decrees,
      decrees,
      (text, index) => `${index} ${text}`,
      (text) => el("li", {}, text),
    );
  }
}
