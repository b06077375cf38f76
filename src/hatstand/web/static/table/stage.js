/** How a moment looks. It lies over the felt alone, and takes no taps. */
/** @import {Moment} from "./moments.js" @import {Scene} from "./scene.js" */

import { HATS } from "../art/hats.js";
import { counted } from "../lib/text.js";
import { classMap, html } from "../vendor/lit.js";
import { quotation } from "./words.js";

/** The acts that leave the felt in view. */
const IN_THE_OPEN = ["", "shout", "count"];

/** @param {string} name */
const prop = (name) => html`<hat-prop name=${name}></hat-prop>`;

/** @param {Scene} scene @param {Moment} moment @param {string | undefined} name */
function actor(scene, { act, victim, fine, robbed }, name) {
  if (!name) return "";
  const suffers = name === victim || name === robbed;
  return html`<div class="actor ${suffers ? "suffers" : ""}">
    ${scene.portrait(name, suffers)}
    ${act === "triumph" || name === robbed ? prop("crown") : ""}
    <span class="clipped" dir="auto">${scene.called(name)}</span>
    ${name === victim && fine ? html`<b>+${counted(fine, "card")}</b>` : ""}
  </div>`;
}

/** Every number up to the count, on a strip that the style winds through. @param {number} count */
const counter = (count) =>
  html`<div class="counter" .style=${`--count: ${count}`}>
    <div>${Array.from({ length: count }, (_, index) => html`<b>+${index + 1}</b>`)}</div>
  </div>`;

const flyingHats = () =>
  HATS.map((hat, index) => html`<hat-prop hat=${hat} .style=${`--turn: ${index}`}></hat-prop>`);

/** @param {Scene} scene @param {Moment} moment */
function picture(scene, moment) {
  const { who, whom, cards = [], count = 0 } = moment.event;
  /** @param {string | undefined} name */
  const face = (name) => actor(scene, moment, name);
  switch (moment.act) {
    case "accuse":
      return whom ? [face(who), prop("finger"), face(whom)] : face(who);
    case "counter":
      return [face(who), cards.map((card) => scene.card(card)), face(moment.robbed)];
    case "ruling":
      return [prop("gavel"), face(moment.victim || whom)];
    case "count":
      return counter(count);
    case "vanish":
      return [prop("chair"), face(who)];
    case "havoc":
      return [flyingHats(), face(who)];
    case "triumph":
      return face(who);
    case "bell":
      return prop("bell");
    default:
      return "";
  }
}

/** @param {Scene} scene @param {Moment} moment */
export function stage(scene, moment) {
  const { act = "", phrases, robbed, seconds } = moment;
  const words = moment.words || "Not so fast!";
  const caption = robbed
    ? `${scene.does(robbed, "does", "do")} not win after all.`
    : moment.caption;
  const quoted = quotation(phrases);
  const looks = {
    curtain: !IN_THE_OPEN.includes(act),
    answerable: act === "accuse" && scene.actions("hearing").length > 0,
  };
  return html`<div class="moment ${classMap(looks)}" data-act=${act}
    .style=${`--seconds: ${seconds}s`}>
    <div class="picture">${picture(scene, moment)}</div>
    <p class="placard" .style=${`--letters: ${words.length}`}>${words}</p>
    ${quoted && html`<p class="quoted" .style=${`--letters: ${quoted.length}`}>${quoted}</p>`}
    ${caption && html`<p class="caption">${caption}</p>`}
  </div>`;
}
