// The peer: a small four-player shedding game on boardgame.io, with its in-memory store.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { follows } from "./shed.js";

const shed = {
  name: "shed",
  disableUndo: true,
  setup({ random }) {
    const stock = random.Shuffle([...Array(52).keys()]);
    const hands = [0, 1, 2, 3].map(() => stock.splice(0, 7));
    return { hands, pile: stock.splice(0, 1), stock };
  },
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    lay({ G, playerID }, card) {
      const hand = G.hands[playerID];
      if (!hand.includes(card) || !follows(card, G.pile.at(-1))) return INVALID_MOVE;
      G.pile.push(...hand.splice(hand.indexOf(card), 1));
    },
    draw({ G, playerID, random }) {
      if (!G.stock.length) G.stock = random.Shuffle(G.pile.splice(0, G.pile.length - 1));
      if (G.stock.length) G.hands[playerID].push(G.stock.pop());
    },
  },
  endIf: ({ G, ctx }) => !G.hands[ctx.currentPlayer].length && { winner: ctx.currentPlayer },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    counts: G.hands.map((hand) => hand.length),
    top: G.pile.at(-1),
    stock: G.stock.length,
  }),
};

const server = Server({ games: [shed], origins: false });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`The peer is at http://127.0.0.1:${appServer.address().port}/`);
