import "./browser.js";
import assert from "node:assert/strict";
import test from "node:test";
import {
  coachNewcomer,
  isNewcomer,
  noteProgress,
} from "../../src/hatstand/web/static/lib/experience.js";
import { progressIn } from "../../src/hatstand/web/static/lib/progress.js";
import { SettingsForm } from "../../src/hatstand/web/static/settings/form.js";
import { USUAL } from "../../src/hatstand/web/static/settings/numbers.js";

const STYLES = [
  ["together", "first", "room", 1, 10],
  ["together", "known", "room", 0, 0],
  ["apart", "first", "party", 1, 10],
  ["apart", "known", "party", 0, 0],
  ["alone", "first", "learn", 1, 0],
  ["alone", "known", "party", 0, 0],
].map(([where, experience, preset, teaching, time_limit]) => ({
  where,
  experience,
  preset,
  teaching,
  time_limit,
}));

function formWith(settings) {
  const form = new SettingsForm(undefined, {}, { onChange() {}, onEdit() {} });
  form.games = [{ name: "one", styles: STYLES }];
  form.show({ ...USUAL, game: "one", ...settings });
  return form;
}

const outcome = ({ settings }) => [settings.preset, settings.teaching, settings.time_limit];

test("every pair of answers gives its settings, and reads back from them", () => {
  const form = formWith({ preset: "room" });
  for (const style of [...STYLES, ...STYLES.toReversed()]) {
    form.answer({ where: style.where });
    form.answer({ experience: style.experience });
    assert.deepEqual(outcome(form), outcome({ settings: style }));
    assert.equal(form.answers, style);
  }
});

test("a group that moves keeps its place in the teaching deals, and its own time limit", () => {
  const form = formWith({ preset: "room", teaching: 3, time_limit: 30 });
  form.answer({ where: "apart" });
  assert.deepEqual(outcome(form), ["party", 3, 30]);
});

test("a preset that no answers give stays until the second question is answered", () => {
  const form = formWith({ preset: "auto" });
  form.answer({ where: "alone" });
  assert.deepEqual(
    [form.answers, form.settings.preset],
    [{ where: "alone", experience: "" }, "auto"],
  );
  form.answer({ experience: "known" });
  assert.equal(form.settings.preset, "party");
});

/** The coaching that is asked for after an update. */
function asked(name, coach, game, own_rules = "") {
  const requests = [];
  const scene = {
    about: { teaching: [1, 2, 3, 4], own_rules: [{ line: own_rules }] },
    table: { settings: { game: name, own_rules }, evening: game ? [{ name: "Ann" }] : [] },
    game: game && { name, seats: [{ name: "Ann" }], waiting: "over", ...game },
    you: { name: "Ann", coach },
  };
  noteProgress(scene, scene, false);
  coachNewcomer(scene, name, ({ level }) => requests.push(level));
  return requests;
}

test("a newcomer is coached until they have played a whole game to its end", () => {
  assert.deepEqual(asked("one", "hint"), ["show"]);
  for (const game of [{ waiting: "go" }, { teaching: 3 }, { seats: [] }])
    assert.deepEqual([asked("one", "show", game), isNewcomer("one")], [[], true]);
  assert.deepEqual(asked("one", "show", { teaching: 4 }), [null]);
  assert.deepEqual([asked("one", "hint"), isNewcomer("one"), isNewcomer("two")], [[], false, true]);
});

test("a ready-made set is coached once, and does not count as the game itself", () => {
  assert.deepEqual(asked("set", "hint", undefined, "power all none"), ["show"]);
  assert.deepEqual([asked("set", "show", {}, "power all none"), isNewcomer("set")], [[null], true]);
});

test("a change of game starts its teaching deals, or goes back to where they were", () => {
  const form = formWith({ preset: "room", teaching: 3, time_limit: 10 });
  const reached = (game) => {
    form.chooseGame(game);
    return form.settings.teaching;
  };
  assert.deepEqual(["unplayed", "one"].map(reached), [1, 3]);
  asked("played", "hint", {});
  form.show({ ...USUAL, game: "played", preset: "room" });
  assert.deepEqual(["unplayed", "played"].map(reached), [1, 0]);
});

test("a newcomer who turns the coach off is not overruled", () => {
  assert.deepEqual(asked("two", "hint"), ["show"]);
  assert.deepEqual([...asked("two", "none"), ...asked("two", "none", {})], []);
});

test("a game's phrases and its rung count once, and a catch is remembered", () => {
  const scene = { about: { teaching: [], own_rules: [] }, table: { rung: 1 } };
  const game = { name: "club", seats: [{ name: "Ann" }], waiting: "over", winner: "Dotty" };
  const you = { name: "Ann", coach: "show", recalled: ["Moo"] };
  const events = ["Ann", "Dotty"].map((who) => ({ kind: "forgot", who, phrases: [`${who}'s`] }));
  noteProgress(scene, { game, you, events }, true);
  noteProgress(scene, { game, you, events, fresh: true }, false);
  document.hidden = true;
  noteProgress(scene, { game, you }, true);
  document.hidden = false;
  const { beaten, phrases, caught } = progressIn("club");
  assert.deepEqual([beaten, phrases, caught], [0, { Moo: 1, "Ann's": 0 }, ["Ann's"]]);
  noteProgress(scene, { game: { ...game, winner: "Ann" }, you: { ...you, coach: "none" } }, true);
  assert.deepEqual([progressIn("club").beaten, progressIn("club").phrases.Moo], [1, 3]);
});
