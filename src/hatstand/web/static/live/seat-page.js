/** A person's page at a live table: it joins `<hat-table>` to the socket and the lobby. */
/** @import {Message, Request, Welcome} from "../lib/protocol.js" @import {Session} from "./session.js" */

import { reason } from "../lib/api.js";
import { backend } from "../lib/backend.js";
import { alert, button, unfoldTo } from "../lib/controls.js";
import { find } from "../lib/dom.js";
import { coachNewcomer, introduction, noteProgress } from "../lib/experience.js";
import { forgetSeat, recoverSeats, saveSeat, seatsAt } from "../lib/saved-seats.js";
import { catchBack, onBack } from "../lib/tab.js";
import { isolated } from "../lib/text.js";
import { mount, redraw } from "../lib/view.js";
import { linkTableRules } from "../rules/table-rules.js";
import { html, keyed, repeat } from "../vendor/lit.js";
import { claimBanner } from "./claims.js";
import { Connection, FINAL } from "./connection.js";
import { claimForm, joinForm, joining } from "./join.js";
import { receive, showLine, showShutOut, showTitle, tabKey, table, tableId } from "./page.js";
import { stayAwake } from "./wake-lock.js";

const { scene, sheet } = table;
const connection = new Connection(tableId, { onMessage, onLine: showLine });
/** @param {Request} request */
const send = (request) => connection.send(request);
/** @type {Session} */
const session = {
  scene,
  connection,
  send,
  read: async (text, forecast = false) =>
    (await connection.ask({ type: "consider", text, forecast })).reading,
  secret: "",
  invite: "",
  open: { join: openJoin, lobby: openLobby, standings: openStandings, panel: openPanel },
  closePanel: () => sheet.close(),
};
const links = find("#links", HTMLElement);
const brand = find(".brand", HTMLAnchorElement);
const joinButton = find("#join-button", HTMLButtonElement);

/** @type {ReturnType<typeof import("./lobby.js").createLobby> | undefined} */
let lobby;
let watchKey = "";
let isGreeted = false;
let isHostedHere = false;
let isNewOwner = false;
/** @type {Promise<(() => void) | undefined> | undefined} */
let voice;
/** What the sheet was last opened with from here. @type {() => unknown} */
let panelView = () => "";
const panel = mount(() => keyed(panelView, panelView()));

/** @param {string} title @param {() => unknown} view */
function openPanel(title, view) {
  panelView = view;
  sheet.open(title, panel);
  redraw();
}

function openJoin() {
  const title = scene.table?.title;
  openPanel(title ? `Come in to ${isolated(title)}` : "Come in", () =>
    joinForm(scene, join, session.closePanel),
  );
  panel.querySelector("input")?.focus();
}

/** Somebody who comes to a game in play does not wait for what is needed only between games. */
async function loadLobby() {
  const parts = await Promise.all([import("./lobby.js"), import("./next-game.js")]).catch(() =>
    showLine(false, "Part of this page did not arrive. Reload it, and you will keep your seat."),
  );
  if (lobby || !parts) return;
  const [{ createLobby }, { nextGameView }] = parts;
  lobby = createLobby(session);
  mount(nextGameView(session, lobby.deal), table.resultActions);
  placeLobby();
  redraw();
}

/** The board works without it, so it may fail to arrive. */
async function loadVoice() {
  const part = await import("../voice/at-table.js").catch(() => {});
  return part?.addVoice(session, table);
}

/** Until the first deal it stands in for the table, and afterwards it opens in the sheet. */
function placeLobby() {
  if (!lobby) return;
  if (!scene.game && sheet.shows(lobby.element)) sheet.close();
  if (scene.game) table.waitingRoom.replaceChildren();
  else if (!lobby.element.isConnected) table.waitingRoom.append(lobby.element);
}

const lobbyTitle = () => (scene.table?.rung ? "The club" : "Players and settings");

async function openLobby() {
  await loadLobby();
  if (lobby) sheet.open(lobbyTitle(), lobby.element);
  redraw();
}

async function openStandings() {
  const { standingsView } = await import("./standings.js");
  openPanel("Standings", await standingsView(session).catch((error) => () => alert(reason(error))));
}

/** Each tab keeps to its own seat, whatever other tabs do. @param {string} secret None watches. */
function sitAs(secret) {
  session.secret = secret;
  tabKey.set(secret);
  connection.open(secret ? { secret } : { watch_key: watchKey });
}

/** The page chooses the secret, so that it has it even if the answer is lost. @param {string} name */
async function join(name) {
  const ticket = await backend.newSecret();
  tabKey.set(ticket);
  connection.open({ name, ticket });
}

function rememberSeat() {
  const { about, you, table: company } = scene;
  const others = company?.members.filter(({ bot, name }) => !bot && name !== you?.name) ?? [];
  const facts = { title: about?.title, label: company?.title, company: others.map((m) => m.name) };
  const earlier = seatsAt(tableId)[0]?.owner;
  if (earlier && earlier !== company?.owner) isNewOwner = scene.isYou(company?.owner);
  saveSeat(tableId, session.secret, { name: you?.name, owner: company?.owner, ...facts });
}

function dismissOwnerBanner() {
  isNewOwner = false;
}

async function showRecoveryLink() {
  dismissOwnerBanner();
  await (scene.game ? openLobby() : loadLobby());
  const link = find(".seat-link", HTMLDetailsElement);
  unfoldTo(link);
  link.scrollIntoView({ block: "center" });
}

const banners = () => html`
  <div id="claims">${repeat(scene.you?.claims ?? [], String, (name) => claimBanner(name, send))}</div>
  ${isNewOwner ? ownerBanner : ""}`;

const ownerBanner = html`
  <div class="panel row" role="alert">
    <p>You own this table now. Keep your recovery link, in case you lose this device.</p>
    ${button("Show it", showRecoveryLink, "primary")}${button("Later", dismissOwnerBanner)}
  </div>`;

/** Whether the table lives in this page, and other people are playing at it. */
const holdsOthers = () =>
  isHostedHere &&
  table.isConnected &&
  Boolean(scene.table?.members.some(({ name, bot, here }) => here && !bot && !scene.isYou(name)));

const leaving = () => html`
  <div class="stack">
    <p>The table lives here, so everybody has to wait until you open it again.</p>
    <div class="row">
      ${button("Stay", session.closePanel, "primary")}<a class="button" href=${brand.href}>Leave</a>
    </div>
  </div>`;

function askBeforeLeaving() {
  if (holdsOthers()) openPanel("Leave this page?", leaving);
  return holdsOthers();
}

/** @param {Message} message @param {Request} [request] */
function onMessage(message, request) {
  if (message.type === "welcome") welcomed(message);
  if (message.type === "refused") {
    if (turnedAway(message)) return redraw();
    if (request?.type === "say") table.talk.restore(String(request.text));
    lobby?.follow();
  }
  const wasPlaying = scene.playing;
  receive(message);
  if (message.type === "update") updated(message, wasPlaying);
  if (message.type === "update" || message.type === "refused") redraw();
}

/** @param {import("../lib/protocol.js").Update} update @param {boolean} wasPlaying */
function updated(update, wasPlaying) {
  showTitle();
  if (scene.about) linkTableRules(scene.about, scene.game?.rules ?? {}, links);
  if ((update.about || update.table) && session.secret) rememberSeat();
  if (update.table) lobby?.follow();
  noteProgress(scene, update, wasPlaying);
  coachNewcomer(scene, tableId, send);
  if (introduction.isSeen && scene.slide) send({ type: "skip" });
  introduction.isSeen = false;
  if (!scene.game || scene.game.waiting === "over") loadLobby();
  placeLobby();
  if (scene.mustSpeak) voice ??= loadVoice();
  voice?.then((follow) => follow?.());
  joinButton.hidden = !scene.game || Boolean(scene.you);
  if (holdsOthers()) catchBack();
  if (!isGreeted && !scene.you) openJoin();
  isGreeted = true;
}

/** @param {Welcome} welcome */
function welcomed({ invite, secret, watch_key = "" }) {
  session.invite = new URL(invite, location.href).href;
  watchKey = watch_key;
  backend.hosts?.(tableId).then((hosts) => {
    isHostedHere = hosts;
    if (holdsOthers()) catchBack();
  });
  if (secret) {
    session.secret = secret;
    joining.isPending = false;
    sheet.close();
  }
}

/**
 * Deals with a refusal of the hello itself.
 * @param {{code: string, message: string}} refusal @returns {boolean} Whether it was one.
 */
function turnedAway({ code, message }) {
  const { secret } = session;
  if (joining.isPending) {
    Object.assign(joining, { isPending: false, problem: message });
    panel.querySelector("input")?.focus();
    sitAs("");
  } else if (code === "unknown" && secret) {
    // The table may be there, though this secret is no use at it.
    const held = seatsAt(tableId).map((seat) => seat.secret);
    if (scene.you || held.includes(secret)) joining.problem = message;
    forgetSeat(secret);
    isGreeted = false;
    sitAs(held.find((other) => other !== secret) ?? "");
  } else if (FINAL.includes(code)) {
    forgetSeat(secret);
    tabKey.set("");
    showShutOut(message, code === "locked" ? claimForm : undefined);
  } else {
    return false;
  }
  return true;
}

mount(banners, find("#banners", HTMLElement));
table.addEventListener("request", (event) => send(/** @type {CustomEvent} */ (event).detail));
table.ask = (request) => connection.ask(request);
table.addToMenu(() => button(lobbyTitle(), openLobby));
joinButton.addEventListener("click", openJoin);
brand.addEventListener("click", (click) => askBeforeLeaving() && click.preventDefault());
onBack(askBeforeLeaving);
recoverSeats().then(() => sitAs(tabKey.get() || (seatsAt(tableId)[0]?.secret ?? "")));
stayAwake();
