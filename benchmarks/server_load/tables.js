// Four players at a table of either server, over bare WebSockets so that neither pays for a
// heavier client. Each kind of table has `stamp(seat)`, which changes with every move, and
// `act()`, which says whether it sent a whole move.
import { once } from "node:events";
import WebSocket from "ws";
import { follows } from "./shed.js";

const SEATS = [0, 1, 2, 3];

async function connect(url, onText) {
  const socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: false });
  socket.on("message", (data) => onText(data.toString(), socket));
  socket.on("close", (code) => {
    throw new Error(`The server closed a socket with code ${code}.`);
  });
  await once(socket, "open");
  return socket;
}

/** The button that ends a lay of each rank, learnt by asking once, as a person would. */
const endings = new Map();

export class HatstandTable {
  views = [];
  sockets = [];
  sent = 0;

  async open({ url, game, endless }, changed) {
    this.endless = endless;
    const settings = { game, pace: 0 };
    const body = JSON.stringify({ name: "P0", settings, bots: [], deal: false });
    const reply = await (await fetch(`${url}/api/tables`, { method: "POST", body })).json();
    if (!reply.table) throw new Error(reply.message);
    for (const seat of SEATS) {
      let welcomed;
      const welcome = new Promise((resolve) => {
        welcomed = resolve;
      });
      this.sockets[seat] = await connect(`${url}/t/${reply.table}/ws`, (text) => {
        const message = JSON.parse(text);
        if (message.type === "update") {
          this.views[seat] = message;
          changed(this.asking === seat && message.you.choice?.picks.length > 0);
        } else if (message.type === "welcome") welcomed();
        else if (message.type === "probe") this.send(seat, { type: "ping" });
        else if (message.type === "refused") {
          if (!this.guessed) throw new Error(text);
          endings.delete(this.guessed);
          changed(true);
        }
      });
      const who = seat ? { name: `P${seat}` } : { secret: reply.secret };
      this.send(seat, { type: "hello", ...who });
      await welcome;
    }
    // Pings, each 10 s and out of step, as from real pages.
    for (const seat of SEATS) {
      const ping = () => this.send(seat, { type: "ping" });
      setTimeout(() => setInterval(ping, 10_000), Math.random() * 10_000);
    }
    this.send(0, { type: "deal" });
  }

  send(seat, request) {
    this.sockets[seat].send(JSON.stringify(request));
  }

  stamp(seat) {
    const { game, you } = this.views[seat] ?? {};
    return game && `${game.number} ${you.decision} ${game.winner} ${game.window?.kind}`;
  }

  act() {
    this.asking = this.guessed = null;
    if (this.views[0].game.winner) {
      this.send(0, { type: "deal" });
      return false;
    }
    const seat = this.views.findIndex(({ you }) => you.choice && you.choice.kind !== "counter");
    if (seat < 0) return false;
    const { decision, choice, hand } = this.views[seat].you;
    const { picks, whole } = this.choose(choice, hand);
    if (!whole) this.asking = seat;
    this.send(seat, { type: "pick", id: `${this.sent++}`, decision, picks });
    return whole;
  }

  /** Lays one card where it can, and otherwise ends each choice as soon as it may. */
  choose({ kind, picks, cards, people, buttons }, hand) {
    const final = buttons.find((button) => button.final)?.pick;
    const lays = kind === "go" && cards.length && !(this.endless && final && hand.length < 4);
    if (lays && !picks.length) {
      const rank = cards[0].slice(0, -1);
      if (!endings.has(rank)) return { picks: [cards[0]], whole: false };
      this.guessed = rank;
      return { picks: [cards[0], endings.get(rank)], whole: true };
    }
    if (final && kind === "go" && picks.length === 1) endings.set(picks[0].slice(0, -1), final);
    const person = people[0] && `@${people[0].replace(/^@/, "")}`;
    const next = final ?? buttons[0]?.pick ?? person ?? cards[0];
    return { picks: [...picks, next], whole: Boolean(final) };
  }
}

let matches = 0;

export class PeerTable {
  views = [];
  sockets = [];

  async open({ url }, changed) {
    for (const seat of SEATS) {
      let joined;
      const join = new Promise((resolve) => {
        joined = resolve;
      });
      const address = `${url}/socket.io/?EIO=4&transport=websocket`;
      this.sockets[seat] = await connect(address, (text, socket) => {
        if (text.startsWith("42")) {
          const [type, , body] = JSON.parse(text.slice("42/shed,".length));
          if (type === "matchData") return;
          this.views[seat] = type === "sync" ? body.state : body;
          changed(false);
        } else if (text.startsWith("40")) joined();
        else if (text === "2") socket.send("3");
        else if (text.startsWith("0")) socket.send("40/shed,");
      });
      await join;
    }
    this.deal();
  }

  emit(seat, ...event) {
    this.sockets[seat].send(`42/shed,${JSON.stringify(event)}`);
  }

  deal() {
    this.match = `m${matches++}`;
    this.views = [];
    for (const seat of SEATS) this.emit(seat, "sync", this.match, `${seat}`, undefined, 4);
  }

  stamp(seat) {
    return this.views[seat] && `${this.match} ${this.views[seat]._stateID}`;
  }

  act() {
    const { ctx, _stateID } = this.views[0];
    if (ctx.gameover) {
      this.deal();
      return false;
    }
    const playerID = ctx.currentPlayer;
    const { hand, top } = this.views[playerID].G;
    const card = hand.find((held) => follows(held, top));
    const move = card === undefined ? { type: "draw", args: [] } : { type: "lay", args: [card] };
    const action = { type: "MAKE_MOVE", payload: { ...move, playerID } };
    this.emit(playerID, "update", action, _stateID, this.match, playerID);
    return true;
  }
}
