// Writes games.tsv: seeded random games of the variants with aims, as Fairy-Stockfish judges them.
// With npm's ffish on NODE_PATH: node games.js GAMES_OF_EACH > games.tsv
const { readFileSync } = require("node:fs");

const text = readFileSync(`${__dirname}/variants.ini`, "utf8");
const withAims = text.slice(text.indexOf("[pawnRace]"));
const MOST_PLIES = 100;

let seed = 1;
const below = (count) => (seed = (seed * 48271) % 2147483647) % count;

function play(ffish, name) {
  const board = new ffish.Board(name);
  const plies = [];
  while (!board.isGameOver() && plies.length < MOST_PLIES) {
    const legal = board.legalMoves().split(" ").sort();
    const move = legal[below(legal.length)];
    plies.push(`${legal.length}:${move}`);
    board.push(move);
  }
  console.log([name, board.result(), plies.join(" ")].join("\t"));
  board.delete();
}

// The package reads its WebAssembly from a file only where there is no fetch.
delete globalThis.fetch;
const ffish = require("ffish");
ffish.onRuntimeInitialized = () => {
  ffish.loadVariantConfig(withAims);
  console.log(
    "# Written by games.js: variant, result, and each move after the count of legal moves.",
  );
  for (const [, name] of withAims.matchAll(/^\[(\w+)/gm))
    for (let game = 0; game < Number(process.argv[2]); game++) play(ffish, name);
};
