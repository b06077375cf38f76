/** Having Python read a rule set, since no page knows the rules. */
/** @import {Reading, Settings} from "../lib/protocol.js" */

import { post, reason } from "../lib/api.js";
import { quoted } from "../lib/text.js";
import { query } from "../lib/view.js";
import { unusual } from "../settings/numbers.js";
import { html } from "../vendor/lit.js";

/** Milliseconds. A forecast keeps Python busy, so it waits for a pause in the tapping. */
const BEFORE_FORECAST = 1500;

/** @typedef {(text: string, forecast?: boolean) => Promise<Reading>} Reader It may be `Refused`. */

/** For a page with no table to ask. @type {(game: () => string, players: () => number) => Reader} */
export const backendReader = (game, players) => (text, forecast) =>
  post(`/api/rules/${game()}`, { text, forecast, players: players() });

/** For a set that the page wrote, whose lines nobody has seen. @param {unknown} error */
export const plainReason = (error) => reason(error).replace(/^line \d+: /i, "");

/** As much of these settings as decides how the cards are played, with any more lines. @param {Settings} settings */
export function asRuleSet({ game, preset, rules, winner_rules, own_rules }, more = "") {
  const switches = Object.entries(rules).map(([name, value]) => `rules ${name}=${value}`);
  const winner = winner_rules && "winner makes a rule";
  const lines = [`game ${game}`, `preset ${preset}`, ...switches, winner, own_rules, more];
  return lines.filter(Boolean).join("\n");
}

/** All of these settings, under a title. @param {Settings} settings @param {string} title */
export function asWholeSet(settings, title) {
  const lines = [
    ...(title ? [`title ${quoted(title)}`] : []),
    ...unusual(settings).map((name) => `${name.replace("_", "-")} ${settings[name]}`),
    ...settings.song.map((line) => `song-line ${quoted(line)}`),
  ];
  const own_rules = settings.own_rules.replace(/^title .*\n?/, "");
  return asRuleSet({ ...settings, own_rules }, lines.join("\n"));
}

/**
 * A set that names no preset, or has no song, leaves yours. One that names a preset is not taught.
 * @param {Settings} mine @param {Reading} set @returns {Settings}
 */
export function underRuleSet(mine, set) {
  const { game, rules, own_rules, winner_rules, series, pace, patience, turn_clock } = set;
  const [preset, song] = [set.preset || mine.preset, set.song.length ? set.song : mine.song];
  const numbers = { series, pace, patience, turn_clock, time_limit: set.time_limit };
  const teaching = set.preset ? 0 : mine.teaching;
  return { ...mine, ...numbers, game, preset, teaching, rules, own_rules, winner_rules, song };
}

/** What somebody made, and would lose by using a set. @param {Settings} mine @param {Reading} set */
export function lostTo(mine, set) {
  const { own_rules, rules, song } = underRuleSet(mine, set);
  const kept = own_rules.split("\n");
  return [
    mine.own_rules.split("\n").some((line) => line && !kept.includes(line)) && "own rules",
    Object.entries(mine.rules).some(([name, value]) => rules[name] !== value) && "house rules",
    mine.song.some((line) => !song.includes(line)) && "song",
  ].filter((part) => part !== false);
}

/** The name that a set's own rules go by. @param {Settings} settings */
export const titleOf = ({ own_rules }) =>
  /^title "(.*)"$/m.exec(own_rules)?.[1].replace(/\\(.)/g, "$1") ?? "";

/** Gives a view of what a rule set's own rules do to a game. @param {Reader} read */
export function forecastView(read) {
  const forecast = query((text) => read(text, true).catch(() => null), BEFORE_FORECAST);
  /** @param {string} text A rule set, or nothing. */
  return (text) => {
    const { answer, isPending } = forecast(text);
    const told = isPending ? "Trying it out…" : (answer?.forecast ?? "");
    return html`<p class="forecast fine-print ${told.startsWith("Warning") ? "problem" : "muted"}" role="status">${told}</p>`;
  };
}
