// Plays at many tables of one loopback server, and prints a line of JSON at each lap's end.
// Its argument is JSON: {url, peer, game, endless, tables, interval, warmUp, lap, laps}.
// Times are in seconds. A move is counted when all four sockets have been told of it.
import { setTimeout as sleep } from "node:timers/promises";
import { HatstandTable, PeerTable } from "./tables.js";

const options = JSON.parse(process.argv[2]);
if (new URL(options.url).hostname !== "127.0.0.1") throw new Error("Load is for loopback only.");
const interval = (options.interval ?? 0) * 1000;
let latencies = [];
let started = false;
const waiting = [];
const movedAt = [];

async function play(number) {
  const table = options.peer ? new PeerTable() : new HatstandTable();
  let seen;
  let sentAt = null;
  let due = null;
  let timer = null;

  function act() {
    timer = null;
    const now = performance.now();
    sentAt = table.act() ? now : null;
    if (sentAt) due += interval;
  }

  function actWhenDue() {
    if (!interval) return act();
    due ??= performance.now() + Math.random() * interval;
    if (!timer) timer = setTimeout(act, due - performance.now());
  }

  await table.open(options, (unfinished) => {
    if (unfinished) return act();
    const stamp = table.stamp(0);
    if (!stamp || stamp === seen || [1, 2, 3].some((seat) => table.stamp(seat) !== stamp)) return;
    seen = stamp;
    if (sentAt) {
      movedAt[number] = performance.now();
      latencies.push(movedAt[number] - sentAt);
      sentAt = null;
    }
    if (started) actWhenDue();
    else waiting.push(actWhenDue);
  });
}

function report(since) {
  const sorted = Float64Array.from(latencies).sort();
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))];
  const active = movedAt.filter((time) => time >= since).length;
  const seconds = (performance.now() - since) / 1000;
  const lap = { seconds, moves: sorted.length, active, p50: at(0.5), p99: at(0.99), max: at(1) };
  console.log(JSON.stringify(lap));
  latencies = [];
}

let opened = 0;
await Promise.all(
  Array.from({ length: 8 }, async () => {
    while (opened < options.tables) await play(opened++);
  }),
);
started = true;
for (const start of new Set(waiting)) start();
for (const seconds of [options.warmUp, ...Array(options.laps).fill(options.lap)]) {
  const since = performance.now();
  await sleep(seconds * 1000);
  report(since);
}
process.exit(0);
