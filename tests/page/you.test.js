import "./browser.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test, { beforeEach, mock } from "node:test";
import { today } from "../../src/hatstand/web/static/lib/days.js";
import { advance, progressIn } from "../../src/hatstand/web/static/lib/progress.js";
import { openProgress, progressFile } from "../../src/hatstand/web/static/lib/progress-file.js";

const FILE = readFileSync(new URL("../browser/stores/progress-1.json", import.meta.url), "utf8");
let [tabs, you] = [0, undefined];

/** A module's own state is new in each tab. */
const newTab = (name) => import(`../../src/hatstand/web/static/lib/${name}.js?${tabs++}`);

/** Sets the clock to a local time in March 2026, such as "02T09:00". */
function at(time, place = "Europe/London") {
  process.env.TZ = place;
  mock.timers.setTime(new Date(`2026-03-${time}`).getTime());
}

function solve(time, place) {
  at(time, place);
  you.recordPuzzle("bibble", today(), true);
}

mock.timers.enable({ apis: ["Date"] });
beforeEach(async () => {
  localStorage.clear();
  at("01T12:00");
  you = await newTab("you");
});

test("today is the local date", () => {
  at("02T00:10", "Pacific/Auckland");
  assert.equal(today(), "2026-03-02");
  at("02T23:50", "America/Los_Angeles");
  assert.equal(today(), "2026-03-02");
});

test("tries are counted until a solution", () => {
  assert.deepEqual(you.puzzleResult("bibble", "2026-03-01"), { tries: 0, solved: false });
  for (const solved of [false, true, false]) you.recordPuzzle("bibble", "2026-03-01", solved);
  assert.deepEqual(you.puzzleResult("bibble", "2026-03-01"), { tries: 2, solved: true });
});

test("a streak lasts through the next day, and a skipped day ends it", () => {
  for (const time of ["02T00:01", "03T23:59", "03T23:59"]) solve(time);
  at("04T23:59");
  assert.equal(you.streak(), 2);
  at("05T00:01");
  assert.equal(you.streak(), 0);
  solve("05T09:00");
  you.recordPuzzle("squigby", "2026-03-04", true);
  assert.equal(you.streak(), 1, "an old puzzle mends nothing");
});

test("a flight east may swallow a day, but summer time may not", () => {
  solve("02T09:00", "America/Los_Angeles");
  at("04T08:00", "Australia/Sydney");
  assert.equal(you.streak(), 1);
  solve("04T08:00", "Australia/Sydney");
  assert.equal(you.streak(), 2);
  solve("28T09:00");
  solve("30T09:00");
  assert.equal(you.streak(), 1);
});

test("a flight west or a clock set back takes nothing away", () => {
  for (const time of ["10T09:00", "11T09:00"]) solve(time, "Australia/Sydney");
  solve("10T20:00", "America/Los_Angeles");
  assert.equal(you.streak(), 2);
  at("02T09:00");
  assert.equal(you.streak(), 2);
});

test("a puzzle counts if midnight came while it was open, or a friend is a day ahead", () => {
  at("02T00:05");
  for (const date of ["2026-03-01", "2026-03-02", "2026-03-03"])
    you.recordPuzzle("bibble", date, true);
  assert.equal(you.streak(), 3);
});

test("two tabs keep each other's progress", async () => {
  const other = await newTab("progress");
  other.advance("bibble", () => ({ beaten: 1 }));
  you.recordPuzzle("bibble", "2026-03-01", true);
  other.advance("squigby", () => ({ beaten: 2 }));
  assert.deepEqual([progressIn("bibble").beaten, you.streak()], [1, 1]);
});

test("a file merges with what is here, and twice is the same as once", async () => {
  solve("04T09:00");
  advance("bibble", () => ({ beaten: 1, phrases: { Frogspawn: 2 }, lessons: ["fish"] }));
  assert.equal(await openProgress(new Blob([FILE])), "");
  const once = progressIn("bibble");
  assert.equal(await openProgress(new Blob(["\ufeff", FILE])), "");
  assert.deepEqual(progressIn("bibble"), once);
  assert.deepEqual([once.beaten, once.lessons, you.streak()], [3, ["fish", "first-win"], 3]);
  assert.deepEqual(once.phrases, { Frogspawn: 2, "Monkey Nuts": 4, "Potted Meat": 0 });
  assert.deepEqual(once.puzzles["2026-03-04"], { tries: 1, solved: true });
});

test("a bad file is refused with the reason, and changes nothing", async () => {
  for (const [text, reason] of [
    [FILE.slice(0, -9), /not a whole one/],
    ["null", /not a progress file/],
    [FILE.replace('"version": 1', '"version": 2'), /newer/],
    [FILE.replace('"beaten": 3', '"beaten": "3"'), /games\/bibble\/beaten/],
    [FILE.replace("2026-03-04", "2026-02-30"), /puzzles\/2026-02-30/],
    [FILE.replace('"bibble"', '"__proto__"'), /games\/__proto__/],
  ])
    assert.match(await openProgress(new Blob([text])), reason);
  assert.equal(localStorage.getItem("hatstand:you"), null);
});

test("what earlier versions stored counts, and travels in the file", async () => {
  localStorage.setItem("hatstand:lessons", '["bibble/fish", "squigby/barf"]');
  localStorage.setItem("hatstand:drill:squigby", '{"Tribble": 2}');
  localStorage.setItem("hatstand:played", '["squigby"]');
  const file = progressFile(["bibble", "squigby"]);
  localStorage.clear();
  await openProgress(file);
  const { lessons, phrases, played } = progressIn("squigby");
  assert.deepEqual([lessons, phrases, played], [["barf"], { Tribble: 2 }, true]);
});

test("what a newer version stored is left alone", () => {
  const newer = FILE.replace('"version": 1', '"version": 2');
  localStorage.setItem("hatstand:you", newer);
  solve("02T09:00");
  assert.deepEqual([you.streak(), localStorage.getItem("hatstand:you")], [1, newer]);
});
