/** @import {About, Rules, Table} from "../lib/protocol.js" @import {Session} from "./session.js" */

import { clubViews } from "../club/at-table.js";
import { backend } from "../lib/backend.js";
import {
  alert,
  button,
  checkbox,
  confirmButton,
  dropdown,
  fold,
  textField,
} from "../lib/controls.js";
import { knownGames } from "../lib/games.js";
import { ruleItem, ruleList } from "../lib/house-rules.js";
import { readAddress, withKey } from "../lib/links.js";
import { seatsAt } from "../lib/saved-seats.js";
import { recallInTab, rememberInTab } from "../lib/storage.js";
import { counted, isolated } from "../lib/text.js";
import { mount } from "../lib/view.js";
import { SettingsForm } from "../settings/form.js";
import { isReady, moreView } from "../settings/more.js";
import { botChoice, gameChoice, questions } from "../settings/questions.js";
import { html } from "../vendor/lit.js";
import { inviteView, seatLink } from "./invite.js";
import { membersView } from "./members.js";
import { makeRule } from "./next-game.js";
import { tableId } from "./page.js";
import { nextTeachingDeal } from "./teaching.js";

const UNSAVED = `unsaved:${tableId}`;
const ABANDON = {
  label: "Abandon this game",
  question: "Abandon this game?",
  cost: "It counts for nobody.",
};

/** @param {About} about @param {Rules} rules Of the record that the table opened from. */
function prepared({ house_rules }, rules) {
  const shown = house_rules.filter(
    ({ name, values }) => name === "speech" || rules[name] !== values[0],
  );
  return html`
    <div class="prepared stack">
      <h2>These cards were prepared</h2>
      <p>Whoever opened the table may know them all. This game has its own rules:</p>
      <ul class="bulleted fine-print">${shown.map((rule) => ruleItem(rule, rules))}</ul>
      <p>The game and the house rules in the settings apply from the game after it.</p>
    </div>`;
}

/** Who is here, how to invite more, and the host's controls. @param {Session} session */
export function createLobby(session) {
  const { scene, send, read, open } = session;
  const form = new SettingsForm(read, recallInTab(UNSAVED, {}), {
    onChange: (settings) => send({ type: "configure", settings }),
    onEdit: () => rememberInTab(UNSAVED, { ...form.unsaved, earlier: {} }),
  });
  const club = clubViews(session);
  const more = moreView(form);
  const element = document.createElement("div");
  const newBot = { level: "medium", name: "" };
  let isLocked = false;

  const isUnderWay = () => Boolean(scene.game && scene.game.waiting !== "over");

  function isAlone() {
    const { members = [] } = scene.table ?? {};
    return members.length > 1 && members.filter(({ bot }) => !bot).length === 1;
  }

  /** Changes show before the table has agreed, so call this whenever it has spoken. */
  function follow() {
    if (!scene.table) return;
    form.show(scene.table.settings, scene.table.other_games);
    form.ownRules = scene.table.own_rules;
    form.unsaved.where ??= isAlone() ? "alone" : "apart";
    isLocked = scene.table.locked;
  }

  /** @returns {Promise<boolean>} Whether it could. If a deal would drop something filled in, that is shown. */
  async function deal() {
    const ready = await isReady(form, element);
    if (ready) send({ type: "deal" });
    return ready;
  }

  function addBot() {
    send({ type: "bot", ...newBot });
    newBot.name = "";
  }

  /** @param {boolean} locked */
  function lock(locked) {
    isLocked = locked;
    send({ type: "lock", locked });
  }

  /** @param {Table} table */
  function head({ members, host, title, games }) {
    // The table knows what a rule set calls the game, but once it has dealt it tells of that game.
    const about = (!games && scene.about) || form.about();
    const seated = members.filter((member) => member.seated && member.here).length;
    const next = scene.hosting ? "" : `${isolated(host)} will deal.`;
    const company = `${title && `${isolated(title)}: `}${about.title}, ${counted(seated, "player")}.`;
    return html`
      <div class="lobby-head row">
        <p class="lobby-summary">${company} ${isUnderWay() ? "" : next}</p>
        ${scene.hosting && !isUnderWay() ? button("Deal", deal, "primary") : ""}
        ${scene.you ? "" : button("Take a seat", open.join, "primary")}
        ${alert(form.problem)}
      </div>`;
  }

  /** A device holds several after opening a friend's seat link. */
  const otherSeats = () =>
    seatsAt(tableId)
      .filter(({ name }) => name !== scene.you?.name && scene.member(name))
      .map(({ name = "", secret }) =>
        button(`Play as ${isolated(name)}`, () =>
          location.assign(withKey(readAddress().withoutKey, secret)),
        ),
      );

  /** @param {Table} table @param {About} about */
  const doorkeeping = ({ watchers }, { levels }) => [
    dropdown("A new bot’s skill", levels, newBot.level, (level) =>
      Object.assign(newBot, { level }),
    ),
    botChoice("Which bot", form.about(), newBot.name, (name) => Object.assign(newBot, { name })),
    checkbox("Lock the table to newcomers", isLocked, lock),
    html`<div class="watchers split" ?hidden=${!watchers}>
      <p>${counted(watchers, "screen")} watching.</p>
      ${button("Send them away", () => send({ type: "dismiss" }))}
    </div>`,
  ];

  /** @param {string} title */
  const titleField = (title) =>
    textField("The table’s name", "title", title, {
      help: "Name it to come back week after week, with the same link.",
      onChange: (text) => send({ type: "title", title: text.trim() }),
    });

  function view() {
    const { table, game, about, hosting } = scene;
    if (!table || !about) return "";
    if (table.rung) return club.lobby();
    // Between games `about` still describes the last one, and the lobby is about the next.
    form.games = knownGames().length ? knownGames() : [about];
    form.editable = !hosting ? "none" : isUnderWay() ? "clocks" : "all";
    const isChoosing = form.editable === "all";
    const choices = [gameChoice(form), questions(form, isAlone())];
    const lesson = isUnderWay() ? undefined : nextTeachingDeal(session);
    const lessons = `${backend.pageAt("/learn")}#${table.settings.game}`;
    const first = [
      isChoosing ? "" : choices,
      scene.isYou(table.owner) ? titleField(table.title) : "",
      hosting
        ? ""
        : html`<p>New to this? <a target="_blank" href=${lessons}>Take a short lesson</a>.</p>`,
    ];
    const last = [
      hosting ? fold("Who may come in", doorkeeping(table, about)) : "",
      scene.you && seatLink(session),
    ];
    return html`
      <div class="lobby">
        ${head(table)}
        <div class="lobby-column stack">
          ${table.prepared && game?.waiting !== "over" ? prepared(about, table.prepared) : ""}
          ${inviteView(session)}
          <section aria-label="Who is here">${membersView(scene, send)}</section>
          <div class="row">
            ${hosting ? button("Add a bot", addBot) : ""}
            ${!game && scene.isYou(table.rule_maker) ? button("Make a rule", () => makeRule(session)) : ""}
            ${otherSeats()}
            ${table.games > Number(isUnderWay()) ? button("Standings and history", open.standings) : ""}
            ${hosting && isUnderWay() ? confirmButton(ABANDON, ["Yes, abandon it", () => send({ type: "abandon" })]) : ""}
          </div>
        </div>
        <section class="stack">
          ${isChoosing ? choices : ""}
          ${lesson && html`<div class="progress split"><b>${lesson.name}</b>${lesson.skip}</div>`}
          ${hosting || !table.own_rules.length ? "" : html`<div class="ours"><h2>Our own rules</h2>${ruleList(table.own_rules)}</div>`}
          <div class="folds">${more(first, last)}</div>
        </section>
      </div>`;
  }

  follow();
  mount(view, element);
  return { element, follow, deal };
}
