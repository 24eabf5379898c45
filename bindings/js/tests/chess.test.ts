/** What the package adds to chess.js, and what it does with bad input. */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Chess,
  chess960Fen,
  type LegalMove,
  type PieceSymbol,
  readPgn,
  SQUARES,
  validateFen,
  type Variant,
  VARIANTS,
} from "plyboard";
import { Random, refused, ROUNDS } from "./support.js";

const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

function played(moves: string, fen?: string, variant?: Variant): Chess {
  const chess = new Chess(fen, { variant });
  for (const move of moves.split(" ").filter(Boolean)) chess.move(move);
  return chess;
}

function perft(chess: Chess, depth: number): number {
  if (depth === 0) return 1;
  let nodes = 0;
  for (const move of chess.legalMoves()) {
    chess.push(move);
    nodes += perft(chess, depth - 1);
    chess.pop();
  }
  return nodes;
}

test("perft gives the figures of the Chess Programming Wiki", () => {
  assert.equal(perft(new Chess(), 4), 197_281);
  assert.equal(perft(new Chess(KIWIPETE), 3), 97_862);
  assert.equal(new Chess(KIWIPETE).perft(4), 4_085_603);
  const shuffled = "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9";
  assert.equal(perft(new Chess(shuffled, { variant: "chess960" }), 3), 12_189);
});

test("a refused move has its reason, and changes nothing", () => {
  for (const [moves, move, code, reason] of [
    ["", "Bc4", "blocked", /bishop on f1 is blocked on e2/],
    ["", { from: "e7", to: "e5" }, "not_your_turn", /White is to move/],
    ["e4 e5 Nc3 Bb4 d3 a6", "Nd5", "pinned", /knight on c3 is pinned/],
    ["d4 d5 Nf3 Nf6", "Nd2", "ambiguous", /b1 and f3/],
    ["e4 d5 e5 f5 a3 a6", "exf6", "en_passant_lapsed", /f5/],
    ["f3 e5 g4 Qh4#", "a3", "game_over", /checkmated/],
    ["", "nf3", "syntax", /written Nf3/],
    ["", { from: "e2", to: "e9" }, "argument", /"to"/],
  ] as const) {
    const chess = played(moves);
    const fen = chess.fen();
    const error = refused(() => chess.move(move));
    assert.equal(error.code, code);
    assert.match(error.reason, reason);
    assert.deepEqual(chess.refusal(move), { code, reason: error.reason });
    assert.equal(chess.fen(), fen);
  }
  assert.equal(new Chess().refusal("e4"), null);
});

test("outcome() follows FIDE's laws", () => {
  const shuffle = "Nf3 Nf6 Ng1 Ng8 ";
  for (const [chess, reason, winner] of [
    [played("f3 e5 g4 Qh4#"), "checkmate", "b"],
    [played(shuffle.repeat(4)), "fivefold_repetition", null],
    [played("Ra2", "4k3/8/8/8/8/8/8/R3K3 w - - 149 99"), "seventy_five_moves", null],
    [new Chess("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1"), "dead_position", null],
    [played("Ke4", "4k3/8/8/8/8/4K3/8/8 w - - 0 1", "kingOfTheHill"), "variant_end", "w"],
  ] as const) {
    assert.deepEqual(chess.outcome(), { reason, winner });
  }
  assert.equal(played(shuffle.repeat(2)).outcome(), null);
});

test("push() refuses a move of another position, and anything else", () => {
  const chess = new Chess();
  const [white] = chess.legalMoves();
  assert.ok(white && Object.isFrozen(white));
  chess.push(white);
  assert.match(refused(() => chess.push(white)).reason, /no piece/);
  assert.equal(refused(() => chess.push("e5" as unknown as LegalMove)).code, "argument");
  const random = new Random(3);
  for (let i = 0; i < 20_000; i++) {
    const forged = { ...white, _code: random.below(2 ** 32) };
    assert.throws(() => chess.push(forged));
  }
  assert.equal(chess.history().length, 1);
});

test("castling in Chess960 goes to the rook", () => {
  assert.equal(chess960Fen(0), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
  const chess = new Chess("5k1r/8/8/8/8/8/8/1R3K1R w KQk - 0 1", { variant: "chess960" });
  assert.equal(chess.move({ from: "f1", to: "g1" }).san, "Kg1");
  chess.undo();
  assert.equal(chess.move({ from: "f1", to: "h1" }).san, "O-O+");
  chess.undo();
  assert.ok(chess.setCastlingRights("w", { k: false }));
  assert.deepEqual(chess.getCastlingRights("w"), { k: false, q: true });
  assert.ok(chess.move("O-O-O").isQueensideCastle());
});

test("a variant's board can be cleared and set up", () => {
  const chess = new Chess(undefined, { variant: "atomic" });
  chess.clear();
  chess.put({ type: "k", color: "w" }, "a1");
  chess.put({ type: "r", color: "w" }, "g1");
  chess.put({ type: "k", color: "b" }, "h8");
  chess.put({ type: "n", color: "b" }, "g8");
  chess.move("Rxg8");
  assert.deepEqual(chess.outcome(), { reason: "variant_end", winner: "w" });
});

test("an edit after a move keeps the history, but not in PGN's export format", () => {
  const chess = played("e4 e5");
  chess.remove("d1");
  assert.equal(
    chess.move("Kd1").after,
    "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBK1BNR b kq - 1 2",
  );
  assert.deepEqual(chess.history(), ["e4", "e5", "Kd1"]);
  assert.equal(refused(() => chess.pgn({ variations: true })).code, "state");
});

test("the hash is that of the position, by any order of moves", () => {
  assert.equal(played("e4 e6 d4").hash(), played("d4 e6 e4").hash());
  assert.notEqual(played("e4").hash(), played("e3").hash());
});

test("wrapped PGN keeps its words apart, and quotes in tags are escaped", () => {
  const chess = played("e4");
  chess.setComment("the king's pawn goes two squares");
  chess.move("e5");
  chess.move("Nf3");
  chess.setHeader("White", 'Ann "the Rook" \\ Lee');
  const pgn = chess.pgn({ maxWidth: 12 });
  assert.deepEqual(pgn.split(/\s+/), chess.pgn().split(/\s+/));
  const loaded = new Chess();
  loaded.loadPgn(pgn);
  assert.deepEqual(loaded.getHeaders(), chess.getHeaders());
});

test("the deepest perft, the largest counters, and a game that is read in pieces", () => {
  const mated = (counters: string) => new Chess(`R5k1/5ppp/8/8/8/8/8/4K3 b - - ${counters}`);
  assert.equal(mated("0 1").perft(64), 0);
  assert.equal(mated("999999999 999999999").moveNumber(), 999_999_999);
  assert.throws(() => mated("1000000000 1"), /Invalid FEN/);
  assert.throws(() => mated("0 1000000000"), /Invalid FEN/);
  for (const size of [65_536, 65_537]) {
    const chess = new Chess();
    chess.loadPgn(`1. e4 {${"x".repeat(size - 11)}} e5`);
    assert.deepEqual(chess.history(), ["e4", "e5"]);
  }
});

test("bad arguments are named", () => {
  const chess = new Chess();
  for (const [call, message] of [
    [() => new Chess(undefined, { variant: "shogi" as Variant }), /"shogi".*crazyhouse/],
    [() => new Chess(null as unknown as string), /Invalid FEN: it is not a string/],
    [() => new Chess("8/8/8 w - - 0 1", { variant: "atomic" }), /Invalid FEN: .*3 ranks/],
    [() => chess.perft(-1), /depth must be a whole number/],
    [() => chess.perft(65), /no deeper than 64/],
    [() => chess.attackers("e4", "white" as "w"), /one of "w", "b", not "white"/],
    [() => chess.loadPgn(7 as unknown as string), /an ArrayBuffer, not 7/],
    [() => chess.move(undefined as unknown as string), /Invalid move: undefined/],
    [() => chess.move("e".repeat(100_000)), /Invalid move: eee/],
    [() => chess960Fen(960), /from 0 to 959/],
  ] as const) {
    assert.match(refused(call).message, message);
  }
  assert.ok(validateFen("8/8/8/8/8/8/8/Rr6 w - - 0 1", { variant: "antichess" }).ok);
});

test("a game works through a Proxy, and in a subclass", () => {
  const reactive = <T extends object>(target: T): T =>
    new Proxy(target, {
      get(...call) {
        const value: unknown = Reflect.get(...call);
        const isWrapped = typeof value === "object" && value && !(value instanceof Map);
        return isWrapped ? (proxies.get(value) ?? remember(value)) : value;
      },
    });
  const proxies = new WeakMap<object, object>();
  const remember = (value: object) => {
    const proxy = reactive(value);
    proxies.set(value, proxy).set(proxy, proxy);
    return proxy;
  };
  // These are names that a subclass may well use for its own.
  class Mine extends Chess {
    readonly root = "mine";
    readonly node = "mine";
    readonly tags = "mine";
    readonly rules = "mine";
  }
  for (const chess of [reactive(new Chess()), new Mine()]) {
    for (const move of ["e4", "e5", "Nf3"]) chess.move(move);
    assert.equal(chess.undo()?.san, "Nf3");
    assert.match(chess.pgn({ variations: true }), /\n1\. e4 e5 \*$/);
  }
});

test("any board of any variant can be asked anything, and played on", () => {
  const random = new Random(5);
  for (let i = 0; i < 450 * ROUNDS; i++) {
    const chess = new Chess(undefined, { variant: random.pick(VARIANTS) });
    if (random.oneIn(2)) chess.clear();
    for (let edits = random.below(12); edits > 0; edits--) {
      const type = random.pick("pnbrqkk") as PieceSymbol;
      chess.put({ type, color: random.pick(["w", "b"] as const) }, random.pick(SQUARES));
    }
    for (let ply = 0; ply < 6; ply++) {
      const moves = chess.moves({ verbose: true });
      assert.equal(chess.perft(1), moves.length, chess.fen());
      if (moves.length === 0) {
        assert.ok(chess.isGameOver() && chess.outcome(), chess.fen());
        break;
      }
      const wild = { from: random.pick(SQUARES), to: random.pick(SQUARES), promotion: "q" };
      assert.notEqual(chess.refusal(wild)?.reason, "");
      const move = random.pick(moves);
      assert.deepEqual(chess.move(move.san), move);
      assert.ok(chess.pgn({ variations: true }).includes(move.san));
    }
  }
});

test("a search from the middle of a game leaves what is recorded", () => {
  const chess = new Chess();
  chess.loadPgn("1. e4 e5 2. Nf3 {main} (2. f4 exf4) 2... Nc6 *");
  const pgn = chess.pgn({ variations: true });
  chess.back();
  chess.back();
  perft(chess, 2);
  for (const move of chess.moves()) {
    chess.move(move);
    chess.undo();
  }
  assert.equal(chess.pgn({ variations: true }), pgn);
  chess.forward(1);
  chess.undo();
  assert.deepEqual(
    chess.variations().map((move) => move.san),
    ["Nf3"],
  );
});

test("a subclass may have a pop() and a header of its own", () => {
  class Mine extends Chess {
    override pop = () => false;
  }
  const chess = Object.assign(new Mine(), { header: "mine" });
  chess.move("e4");
  chess.undo();
  assert.deepEqual(chess.history(), []);
  assert.equal(chess.setHeader("White", "Ann").White, "Ann");
});

test("a legal move shows only its documented fields", () => {
  const names = Object.keys(new Chess().legalMoves()[0] ?? {});
  assert.deepEqual(
    names.filter((name) => !name.startsWith("_")),
    ["from", "to", "piece", "promotion", "lan"],
  );
});

test("a read-only Proxy and a structured clone give the game's own answers", () => {
  const readOnly = <T extends object>(target: T): T =>
    new Proxy(target, {
      set: () => true,
      get(...call) {
        const value: unknown = Reflect.get(...call);
        return typeof value === "object" && value && !(value instanceof Map)
          ? readOnly(value)
          : value;
      },
    });
  const chess = new Chess();
  chess.loadPgn("1. e4 { first } e5 *");
  const clone = Object.setPrototypeOf(structuredClone(chess), Chess.prototype) as Chess;
  const board = chess.ascii();
  for (const copy of [readOnly(chess), clone]) {
    for (let i = 0; i < 20_000; i++) new Chess(KIWIPETE); // Its position is no longer cached.
    assert.equal(copy.ascii(), board);
    assert.equal(copy.getComments()[0]?.comment, " first ");
  }
});

test("an argument of the wrong type is refused by name, and changes nothing", () => {
  const chess = played("e4 e5");
  chess.back();
  const pgn = chess.pgn({ variations: true });
  const cycle = { from: "e7", to: "e4", target: {} };
  cycle.target = cycle;
  for (const [call, message] of [
    [() => new Chess(undefined, "atomic" as never), /options must be an object, not "atomic"/],
    [() => validateFen(KIWIPETE, "atomic" as never), /options must be an object/],
    [() => readPgn("*", "atomic" as never), /options must be an object/],
    [() => readPgn("*", { onError: true as never }), /onError must be a function/],
    [() => readPgn(Promise.resolve("*") as never), /not a promise/],
    [() => chess.forward("length" as never), /a variation must be a whole number/],
    [() => chess.forward("e5" as never), /not "e5"/],
    [() => chess.push(undefined as never), /a move from legalMoves/],
    [() => chess.put(null as never, "a3"), /a piece must be an object, not null/],
    [() => chess.findPiece("k" as never), /a piece must be an object/],
    [() => chess.setCastlingRights("w", undefined as never), /rights must be an object/],
    [() => chess.setComment(undefined as never), /a comment must be a string/],
    [() => chess.setNags(1 as never), /glyphs must be an array, not 1/],
    [() => chess.setNags(Array<number>(256).fill(1)), /number of glyphs/],
    [() => chess.perft(1n as never), /not 1n/],
    [() => chess.move(cycle), /Invalid move/],
  ] as const) {
    assert.match(refused(call).message, message);
  }
  assert.deepEqual(chess.history(), ["e4"]);
  assert.equal(chess.pgn({ variations: true }), pgn);
});

test("PGN may be an ArrayBuffer, as fetch() and files give it, or any view of one", () => {
  const { buffer } = new TextEncoder().encode("1. e4 *");
  for (const bytes of [buffer, new DataView(buffer) as never]) {
    const chess = new Chess();
    chess.loadPgn(bytes);
    assert.deepEqual(
      [chess, ...readPgn(bytes)].map((game) => game.history()),
      [["e4"], ["e4"]],
    );
  }
});

test("pieces and comments fit a type for JSON, as those of chess.js do", () => {
  type Json = string | null | undefined | Json[] | { [name: string]: Json };
  const chess = new Chess();
  const saved: Json = [chess.get("a1"), chess.board(), chess.getComments()];
  assert.deepEqual(JSON.parse(JSON.stringify(saved)), saved);
});
