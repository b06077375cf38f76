/** @import {Request} from "../lib/protocol.js" @import {Scene} from "../table/scene.js" */
/** @import {Session} from "./session.js" */

import { clubViews } from "../club/at-table.js";
import { backend } from "../lib/backend.js";
import { button } from "../lib/controls.js";
import { knownGame } from "../lib/games.js";
import { recallInTab, rememberInTab } from "../lib/storage.js";
import { isolated } from "../lib/text.js";
import { query } from "../lib/view.js";
import { newDraft } from "../rules/draft.js";
import { html } from "../vendor/lit.js";
import { tableId } from "./page.js";
import { recordLinks, saveTable } from "./records.js";
import { nextTeachingDeal } from "./teaching.js";

const DRAFT = `winners-rule:${tableId}`;
const draft = recallInTab(DRAFT, newDraft());
const MAY_FORGET = html`<p class="muted keepsake">This browser may forget the table. Save it before you go.</p>`;
const mayForget = query(async () => backend.friends?.mayForget(tableId));

/** @param {Session} session */
export async function makeRule({ scene, connection, read, open, closePanel }) {
  const { winnersRuleView } = await import("../rules/winners-rule.js");
  /** @param {Request} request */
  const ask = (request) => connection.ask(request).then(closePanel);
  const view = winnersRuleView(draft, read, () => rememberInTab(DRAFT, draft), ask);
  open.panel("Make a rule", () => scene.table && view(scene.table));
}

/** What the next deal would do about the last game's players who have gone. @param {Scene} scene */
function absentees(scene) {
  const members = scene.game?.seats.map(({ name }) => scene.member(name)) ?? [];
  const sentences = members.map((member) => {
    if (!member?.seated || member.here) return "";
    const fate = member.dealt_in ? "but will be dealt in" : "and will be left out";
    return `${isolated(member.name)} is away, ${fate}.`;
  });
  return sentences.filter(Boolean).join(" ");
}

/**
 * Gives the view of the buttons under a game's result.
 * @param {Session} session @param {() => Promise<boolean>} deal Says whether it could.
 */
export function nextGameView(session, deal) {
  const { scene, connection, open } = session;
  const club = clubViews(session);
  const links = query((number) => {
    const me = scene.game?.seats.find(({ name }) => scene.isYou(name));
    return recordLinks(connection, Number(number), me?.name).catch(() => null);
  });

  async function openSettings() {
    await open.lobby();
    document.querySelector(".lobby .games")?.scrollIntoView({ block: "nearest" });
  }

  return () => {
    const { game, table, hosting } = scene;
    const { answer, isPending } = links(game?.waiting === "over" ? `${game.number}` : "");
    if (!table || game?.waiting !== "over" || isPending) return "";
    if (table.rung) return club.result(answer?.replay);
    const maker = table.rule_maker;
    const isMaker = scene.isYou(maker);
    const next = table.settings.game === game.name ? "" : knownGame(table.settings.game)?.title;
    const isAwaited = maker && !isMaker;
    const lesson = nextTeachingDeal(session);
    const usual = next ? `Deal ${next}` : "Rematch";
    const label = lesson?.name ?? (isAwaited ? "Deal without waiting" : usual);
    const again = async () =>
      isMaker && draft.line ? makeRule(session) : (await deal()) || openSettings();
    const absent = absentees(scene);
    const hasFriends = table.members.filter(({ bot }) => !bot).length > 1;
    return [
      absent && html`<p class="muted">${absent}</p>`,
      hosting && isAwaited && lesson
        ? html`<p class="muted">Wait for ${scene.whose(maker)} rule, or deal without it.</p>`
        : "",
      hosting ? button(label, again, isAwaited ? "" : "primary") : "",
      isMaker ? button("Make a rule", () => makeRule(session), hosting ? "" : "primary") : "",
      hosting
        ? lesson?.skip || button("Settings", openSettings)
        : html`<p class="muted">${isolated(table.host)} deals ${next ? `${next} next` : "the next game"}.</p>`,
      answer && !lesson?.skip ? [answer.replay, button("Standings", open.standings)] : "",
      hasFriends && mayForget(`${game.number}`).answer
        ? [button("Save the table", () => saveTable(connection, table.title)), MAY_FORGET]
        : "",
    ];
  };
}
