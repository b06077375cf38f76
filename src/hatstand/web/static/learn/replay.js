/** /replay: gets a record from a table, a lesson, a link, a file or the clipboard, and shows it. */

import { post, Refused, reason } from "../lib/api.js";
import { backend } from "../lib/backend.js";
import { button, copyable } from "../lib/controls.js";
import { find, ROOT } from "../lib/dom.js";
import { pack, unpack } from "../lib/packing.js";
import { act, mount, redraw } from "../lib/view.js";
import { HatTable } from "../table/table.js";
import { html } from "../vendor/lit.js";
import { Playback } from "./playback.js";
import { Review } from "./review.js";
import { obeyKey, transport } from "./transport.js";

const opener = find("#opener", HTMLFormElement);
const paste = find("textarea", HTMLTextAreaElement);
const chooser = find("[type=file]", HTMLInputElement);
const [viewer, another] = ["#viewer", "#another"].map((part) => find(part, HTMLElement));
const table = find("hat-table", HatTable);
const MOST_BYTES = Number(opener.dataset.mostBytes);
/** How much of a file that is too big is enough to tell whether it is a record at all. */
const SAMPLE_BYTES = 32_000;

/**
 * The game on show. `packed` is its record as a link carries it, unless it is a lesson's.
 * @type {{playback: Playback, review?: Review, packed: string, file: string} | undefined}
 */
let shown;
/** What the opener says of the last record, and any button that shows it in spite of that. @type {{news?: unknown, anyway?: unknown}} */
let opening = {};
let addressing = 0;
/** A record that is still being opened gives up once this has moved on. */
let visit = 0;

function writeAddress() {
  clearTimeout(addressing);
  if (!shown || !opener.isConnected) return;
  const { playback, review, packed } = shown;
  const parts = { move: String(playback.at), review: review?.player ?? "", record: packed };
  const fragment = new URLSearchParams(Object.entries(parts).filter(([, value]) => value));
  history.replaceState(
    null,
    "",
    `${location.pathname}${packed ? "" : location.search}#${fragment}`,
  );
}

/** Browsers limit how often the address may change, and a slider would exceed that. */
function moved() {
  clearTimeout(addressing);
  addressing = setTimeout(writeAddress, 200);
  viewer.classList.toggle("slipped", Boolean(shown?.playback.frame.slip));
  redraw();
}

/** @param {typeof shown} game None shows the opener. */
function show(game) {
  shown?.playback.pause();
  shown?.review?.stop();
  URL.revokeObjectURL(shown?.file ?? "");
  shown = game;
  opener.hidden = Boolean(game);
  viewer.hidden = another.hidden = !game;
}

/** @param {typeof opening} said Anything to say brings the opener back. */
function tell(said) {
  opening = said;
  show(undefined);
  redraw();
}

/** @param {Blob} body */
async function read(body) {
  const isTooBig = body.size > MOST_BYTES;
  const replay = await post("/api/replay", isTooBig ? body.slice(0, SAMPLE_BYTES) : body);
  if (replay.fault?.line === 0) throw new Refused(replay.fault.message);
  if (!isTooBig) return replay;
  const limit = `The viewer takes records of up to ${MOST_BYTES / 1000} kB.`;
  throw new Refused(`${limit} The command “hatstand replay” reads bigger ones.`);
}

/**
 * @param {() => Promise<Blob>} source
 * @param {{move?: number, carried?: boolean, player?: string | null, brought?: boolean}} how
 * One that is `brought` did not come from the address, and gets a place of its own in the history.
 */
async function open(source, { move = 0, carried = true, player = null, brought = false }) {
  const mine = ++visit;
  opening = { news: html`<p class="muted">Reading…</p>` };
  redraw();
  try {
    const replay = await read(await source());
    const { record, frames, fault } = replay;
    const packed = carried ? await pack(record) : "";
    if (mine !== visit) return;
    /** @param {number} at */
    const view = (at) => {
      if (brought) history.pushState(null, "", location.pathname);
      const fromForm = opener.contains(document.activeElement);
      const playback = new Playback(replay, table, moved);
      const review = player === null ? undefined : new Review(playback, player, writeAddress);
      const file = URL.createObjectURL(new Blob([record], { type: "text/plain" }));
      opening = {};
      show({ playback, review, packed, file });
      playback.go(at);
      writeAddress();
      if (fromForm) find("[type=range]", HTMLElement).focus({ preventScroll: true });
    };
    if (!fault) return view(move);
    const { line, message, text } = fault;
    const anyway = button(`Show the game before line ${line}`, () => view(move || frames.length));
    const news = html`<p class="problem">Line ${line}: ${message}</p>${text && html`<pre>${text}</pre>`}`;
    tell({ news, anyway: frames.length ? anyway : "" });
    if (record) selectLine(record, line);
    opener.scrollIntoView({ block: "end" });
  } catch (error) {
    if (mine !== visit) return;
    tell({ news: html`<p class="problem">${reason(error)}</p>` });
    find("#fault", HTMLElement).scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} record @param {number} line */
function selectLine(record, line) {
  paste.value = record;
  const lines = paste.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  paste.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  paste.scrollTop = (paste.scrollHeight * (line - 3)) / lines.length;
}

/** @param {string[]} path */
async function download(...path) {
  const url = `${ROOT}/${path.map(encodeURIComponent).join("/")}.hat`;
  const response = await fetch(url).catch(() => null);
  if (response?.ok) return response.blob();
  const gone = "There is no such finished game. It may still be going, or have been cleared away.";
  throw new Refused(response?.status === 404 ? gone : backend.silence);
}

function followAddress() {
  clearTimeout(addressing);
  if (!opener.isConnected) return; // On the static site, a table has taken this page's place.
  const query = new URLSearchParams(location.search);
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [id, lesson, record] = [query.get("table"), query.get("lesson"), fragment.get("record")];
  const move = Number(fragment.get("move"));
  const damaged = () => Promise.reject(new Refused("This link is damaged, or was cut short."));
  const player = fragment.get("review");
  if (record) return open(() => unpack(record, MOST_BYTES).catch(damaged), { move, player });
  const path = id
    ? ["t", id, "games", query.get("game") ?? "1"]
    : lesson && ["learn", ...lesson.split("/")];
  // A table's id is its invitation, so a link to one of its games carries the record instead.
  if (path) return open(() => download(...path), { move, player, carried: Boolean(id) });
  visit++;
  tell({});
}

/** Back then returns to the game that was on show. */
function showOpener() {
  if (!shown) return;
  writeAddress();
  history.pushState(null, "", location.pathname);
  tell({});
}

/** @param {Blob | undefined} record */
function bring(record) {
  if (!record) return;
  showOpener();
  return open(async () => record, { brought: true });
}

async function copyLink() {
  writeAddress();
  const { front } = document.documentElement.dataset;
  const link = front ? `${front}/replay${location.search}${location.hash}` : location.href;
  try {
    await navigator.clipboard.writeText(link);
    table.tell("A link to this move has been copied.");
  } catch {
    // Over plain HTTP there is no clipboard.
    table.sheet.open("This move", copyable("Copy this link", link));
  }
}

function toggleReview() {
  if (!shown) return;
  shown.review?.stop();
  shown.review = shown.review ? undefined : new Review(shown.playback, "", writeAddress);
  writeAddress();
}

const openerView = () => html`
  <div id="fault" role="alert">${opening.news}</div>
  <div class="row"><button>Replay it</button>${opening.anyway}</div>`;

function controlsView() {
  if (!shown) return "";
  const { playback, review, file } = shown;
  const reviewing = html`<button type="button" id="review" aria-pressed=${Boolean(review)} @click=${act(toggleReview)}>Review</button>`;
  const keeping = html`
    <button type="button" title="Copy a link to this move" @click=${copyLink}>Copy link</button>
    <a class="button" href=${file} download="game.hat">Save</a>`;
  return [review?.view(), transport(playback, reviewing, keeping)];
}

mount(openerView, opener);
mount(controlsView, viewer);
opener.addEventListener("submit", (event) => {
  event.preventDefault();
  bring(new Blob([paste.value]));
});
chooser.addEventListener("change", async () => {
  await bring(chooser.files?.[0]);
  chooser.value = "";
});
another.addEventListener("click", () => {
  showOpener();
  chooser.focus();
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => bring(event.dataTransfer?.files[0]) && event.preventDefault());
addEventListener(
  "keydown",
  act((event) => shown && viewer.isConnected && obeyKey(event, shown.playback)),
);
addEventListener("popstate", followAddress);
// A page that Back restores has given up its review, to open a table.
addEventListener("pageshow", ({ persisted }) => persisted && followAddress());
followAddress();
