import "./browser.js";
import assert from "node:assert/strict";
import test from "node:test";
import { Round } from "../../src/hatstand/web/static/learn/drill-round.js";
import { Playback } from "../../src/hatstand/web/static/learn/playback.js";
import { Turns } from "../../src/hatstand/web/static/learn/turns.js";
import {
  KNOWN,
  missPhrases,
  progressIn,
  scorePhrases,
} from "../../src/hatstand/web/static/lib/progress.js";

const QUESTIONS = [..."abcdefghijkl"].map((phrase, n) => ({ phrase, group: `${n % 3}` }));

test("a round leaves out the best known, and offers choices of the same group", () => {
  scorePhrases("first", ["a", "b"], KNOWN);
  const round = new Round(QUESTIONS, "first");
  const [{ group }] = round.waiting;
  assert.equal(
    round.waiting
      .map(({ phrase }) => phrase)
      .sort()
      .join(""),
    "cdefghijkl",
  );
  const alike = QUESTIONS.filter((each) => each.group === group).map(({ phrase }) => phrase);
  assert.deepEqual(round.choices.toSorted(), alike);
});

test("a phrase that was missed comes back, and then earns nothing", () => {
  const round = new Round(QUESTIONS, "second");
  const [missed, other] = round.waiting.map(({ phrase }) => phrase);
  assert.equal(round.answer([missed, other], KNOWN).isRight, false);
  assert.equal(round.waiting[3].phrase, missed);
  while (round.waiting.length) round.answer([round.waiting[0].phrase], KNOWN);
  assert.deepEqual([progressIn("second").phrases[missed], round.known], [0, 9]);
});

test("a round starts with a phrase that was caught in play, until it is got right", () => {
  scorePhrases("third", ["k"], KNOWN);
  missPhrases("third", ["k"], true);
  const round = new Round(QUESTIONS, "third");
  assert.deepEqual([round.waiting[0].phrase, round.known], ["k", 0]);
  round.answer(["k"], KNOWN);
  assert.deepEqual([progressIn("third").caught, round.known], [[], 1]);
});

test("cards join the turn in hand, and never a move that takes none", () => {
  let told;
  const turns = new Turns([["AH", "spades"]], (all) => {
    told = all.map((turn) => turn.join(" "));
  });
  turns.add("AS");
  turns.declare("clubs");
  turns.insert(1, ["draw"]);
  turns.add("2C");
  turns.insert(3, ["counter"]);
  turns.add("JK");
  assert.deepEqual(told, ["AH AS clubs", "draw", "2C", "counter JK"]);
  for (let taps = 0; taps < 4; taps++) turns.erase();
  assert.deepEqual(told, ["AH AS clubs", "draw"]);
});

test("a replay tells a step by itself, retells the story after a jump, and stops at the end", (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  globalThis.CSS = { escape: String };
  const told = [];
  const table = {
    querySelector() {},
    receive: ({ events }) => told.push(events.map(({ n }) => n)),
  };
  const frames = [0, 1, 2, 3].map((n) => ({ events: [{ n }], changes: { stock: n } }));
  const playback = new Playback({ frames }, table, () => {});
  playback.go(1);
  playback.play();
  t.mock.timers.tick(1600);
  assert.deepEqual(told, [[0, 1], [2], [3]]);
  assert.deepEqual([playback.isPlaying, playback.frame.game.stock], [false, 3]);
});
