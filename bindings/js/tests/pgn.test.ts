import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Chess, PlyboardError, readPgn } from "plyboard";
import { needsShared, Random, refused, ROUNDS, rowsOf, shared } from "./support.js";

const THREE_GAMES = `[White "Zoë"]

1. e4 e5 1-0

[White "Ben"]

1. d4 d5 2. Bb5 *

[Variant "Atomic"]

1. Nf3 *
`;

test("readPgn() throws at a faulty game, or reports it and goes on", () => {
  const error = refused(() => [...readPgn(THREE_GAMES)]);
  assert.deepEqual([error.code, error.line, error.column], ["blocked", 7, 13]);
  assert.match(error.message, /^line 7, column 13: .*Bb5/);

  const errors: PlyboardError[] = [];
  const games = [...readPgn(THREE_GAMES, { onError: (each) => errors.push(each) })];
  assert.deepEqual(errors, [error]);
  assert.deepEqual(
    games.map((game) => [game.getHeaders().White, game.variant(), game.history()]),
    [
      ["Zoë", "standard", ["e4", "e5"]],
      ["?", "atomic", ["Nf3"]],
    ],
  );
});

test("a game may end in what would look cut at the end of a file", () => {
  for (const ending of ["½", "1/2", "2."]) {
    const games = [...readPgn(`1. e4 (1. d4) e5 ${ending}\n\n[Event "B"]\n\n1. c4 *`)];
    assert.deepEqual(
      games.map((game) => game.history()),
      [["e4", "e5"], ["c4"]],
    );
  }
});

test("bytes may be UTF-8, UTF-16 or Windows-1252", () => {
  for (const bytes of [
    Buffer.from(`\ufeff${THREE_GAMES}`),
    Buffer.from(`\ufeff${THREE_GAMES}`, "utf16le"),
    Buffer.from(THREE_GAMES, "latin1"),
  ]) {
    const [first] = readPgn(bytes);
    assert.equal(first?.getHeaders().White, "Zoë");
  }
});

test("two readers take turns, over texts that are larger than their buffers", () => {
  const archive = (move: string) => `[Event "${move}"]\n\n1. ${move} *\n\n`.repeat(20_000);
  const other = readPgn(archive("d4"));
  let games = 0;
  for (const game of readPgn(archive("e4"))) {
    assert.equal([...game.history(), ...(other.next().value?.history() ?? [])].join(), "e4,d4");
    games++;
  }
  assert.equal(games, 20_000);
});

test("a failed loadPgn() names the place, and leaves the game as it was", () => {
  const chess = new Chess();
  chess.move("c4");
  const error = refused(() => chess.loadPgn("1. e4 e5\n2. Ke3"));
  assert.deepEqual([error.line, error.column], [2, 4]);
  assert.match(refused(() => chess.loadPgn("1. e4 {open")).message, /^line 1, column 7: /);
  assert.match(refused(() => chess.loadPgn(THREE_GAMES)).message, /readPgn/);
  assert.deepEqual(chess.history(), ["c4"]);
});

test("text without a game is refused, unless it is blank", () => {
  for (const text of ["hello world", new Chess().fen(), "<html></html>", "шахматы"]) {
    assert.equal(refused(() => new Chess().loadPgn(text)).code, "syntax");
    assert.equal(refused(() => [...readPgn(text)]).code, "syntax");
  }
  assert.deepEqual([...readPgn(""), ...readPgn("\ufeff \r\n")], []);
});

test("a Variant tag holds only for its own game", () => {
  const chess = new Chess();
  chess.loadPgn('[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 3. @e4');
  assert.ok(chess.undo()?.isDrop());
  chess.reset();
  assert.equal(chess.variant(), "standard");
});

test("mutated PGN is read or refused, and what is read can be written", () => {
  const random = new Random(4);
  const seed = '[White "A (b)"]\n{a} 1. e4! $2 (1. d4 {b} d5 (1... f5)) ;c\n1... e5 2. Nf3 1-0\n';
  let read = 0;
  for (let i = 0; i < 4000 * ROUNDS; i++) {
    const pgn = random.mutate(seed, [...Array.from('[]{}()"\\;%$.-*1e4N \n\0é'), "--", "\ud800"]);
    const chess = new Chess();
    try {
      chess.loadPgn(pgn, { strict: random.oneIn(2) });
    } catch (error) {
      assert.ok(error instanceof PlyboardError, pgn);
      continue;
    }
    for (const variations of [false, true]) {
      const [again] = readPgn(chess.pgn({ variations }));
      assert.deepEqual(again?.history(), chess.history(), pgn);
    }
    read++;
  }
  assert.ok(read > 400);
});

test("PGN as people save it", needsShared, () => {
  const expected = rowsOf(readFileSync(shared("cases/pgn/expected.tsv"), "utf8"));
  for (const file of new Set(expected.map(([name]) => name))) {
    const found: unknown[] = [];
    const bytes = readFileSync(shared(`cases/pgn/${file ?? ""}`));
    for (const game of readPgn(bytes, { onError: () => found.push("error") })) {
      found.push([String(game.history().length), game.fen()]);
    }
    const rows = expected.filter(([name]) => name === file);
    const wanted = rows.map(([, , outcome, ...rest]) =>
      outcome === "ok" ? rest.slice(0, 2) : outcome,
    );
    assert.deepEqual(found, wanted, file);
  }
});

test("a FEN tag counts however its name is spelt", () => {
  const fen = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 9";
  for (const tags of [`[fen "${fen}"]`, `[Variant "Atomic"]\n[Fen "${fen}"]`]) {
    const pgn = `${tags}\n\n9. Ra2 *`;
    const chess = new Chess();
    chess.loadPgn(pgn);
    for (const game of [chess, ...readPgn(pgn), ...readPgn(chess.pgn())]) {
      assert.equal(game.fen(), "4k3/8/8/8/8/8/R7/4K3 b - - 1 9");
      assert.equal(game.getHeaders().FEN, fen);
    }
  }
});

test("a blank line in a comment is one space, as in chess.js", () => {
  const chess = new Chess();
  chess.loadPgn("1. e4 {One.\r\n\r\nTwo.\n\nThree.} *");
  assert.equal(chess.getComment(), "One. Two. Three.");
});
