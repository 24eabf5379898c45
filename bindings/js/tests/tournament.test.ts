import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  type Pairing,
  Tournament,
  type TournamentOptions,
  type Warning,
} from "plyboard/tournament";
import { needsShared, refused, rowsOf, shared } from "./support.js";

function withEntrants(count: number, options: TournamentOptions): Tournament {
  const tournament = new Tournament(options);
  for (let i = 1; i <= count; i++) tournament.addEntrant({ name: `Zoë ${i}`, rating: 2000 - i });
  return tournament;
}

const pairs = (boards: Pairing[]) => boards.map(({ white, black }) => `${white}-${black ?? 0}`);

test("a round robin follows FIDE's Berger table", () => {
  const tournament = withEntrants(4, { system: "round-robin", name: "Club" });
  for (const round of [1, 2, 3]) {
    const boards = tournament.pair().map((board) => ({ ...board, result: "1-0" as const }));
    tournament.setRound(round, boards);
  }
  const rounds = [1, 2, 3].map((round) => pairs(tournament.round(round)).join(" "));
  assert.deepEqual(rounds, ["1-4 2-3", "4-3 1-2", "2-4 3-1"]);
  const summary = { name: "Club", system: "round-robin", rounds: 3, recorded: 3, over: true };
  assert.deepEqual(tournament.summary(), summary);
  assert.equal(refused(() => tournament.pair()).code, "game_over");
});

test("a Swiss opens with the top half against the bottom half", () => {
  const tournament = withEntrants(7, { rounds: 3, scoring: { win: 3, draw: 1 }, tiebreaks: "WIN" });
  tournament.setWithdrawn(7, true);
  tournament.setBye(6, 1, "half");
  const boards = tournament.pair();
  assert.deepEqual(pairs(boards), ["1-3", "4-2", "5-0"]);
  assert.ok(boards.every(({ reason }) => reason.length > 0));
  tournament.setRound(1, boards);
  tournament.setResult(1, 1, "0-1");
  tournament.setResult(1, 2, "1/2-1/2");
  const points = (each: Tournament) =>
    Object.fromEntries(each.standings().map((row) => [row.number, row.points]));
  assert.deepEqual(points(tournament), { 1: 0, 2: 1, 3: 3, 4: 1, 5: 3, 6: 1, 7: 0 });
  assert.deepEqual(tournament.standings()[0]?.tiebreaks, { WIN: 1 });
  assert.deepEqual(points(Tournament.fromTrf(tournament.trf())), points(tournament));
  const last = { number: 7, seed: 7, name: "Zoë 7", title: "", rating: 1993, withdrawn: true };
  assert.deepEqual(tournament.entrants().at(-1), last);
});

test("options and entrants that are kept apart change the pairing", () => {
  const tournament = withEntrants(4, { rounds: 3, blackFirst: true });
  assert.deepEqual(pairs(tournament.pair()), ["3-1", "2-4"]);
  tournament.keepApart([1, 3]);
  assert.deepEqual(pairs(tournament.pair()), ["4-1", "2-3"]);
});

test("onWarning hears of unfinished games, dropped tie-breaks and a file's wrong points", () => {
  const heard: Warning[] = [];
  const onWarning = (warning: Warning) => heard.push(warning);
  const tournament = withEntrants(4, { rounds: 3 });
  refused(() => tournament.setResult(1, 1, "1-0"));
  tournament.setRound(1, tournament.pair({ onWarning }));
  tournament.standings({ onWarning });
  Tournament.fromTrf(tournament.trf(), { onWarning });
  assert.deepEqual(pairs(tournament.pair({ round: 1, onWarning })), ["1-3", "4-2"]);
  assert.equal(heard.length, 0);

  assert.equal(tournament.pair({ onWarning }).length, 2);
  tournament.addEntrant({ name: "Unrated" });
  assert.equal(tournament.standings({ tiebreaks: "ARO", onWarning }).length, 5);
  const wrongPoints = `012 Open\n${"001    1      Ann".padEnd(80)} 2.0    1  0000 - U\n`;
  Tournament.fromTrf(wrongPoints, { onWarning });
  assert.match(
    heard.map(({ line, reason }) => `${line ?? "-"} ${reason}`).join("\n"),
    /^- 2 games have no result.*\n- .*player 5 is unrated\n2 player 1 is listed with 2.*$/,
  );
});

test("bad input is refused with its cause, and is not recorded", () => {
  const tournament = withEntrants(4, { rounds: 3 });
  for (const [call, message] of [
    [() => new Tournament({}), /rounds/],
    [() => new Tournament({ system: "ladder" as "swiss" }), /"round-robin".*not "ladder"/],
    [() => Tournament.fromTrf("001    x"), /^line 1/],
    [() => tournament.addEntrant({ name: "Ann", rating: 1500.5 }), /rating/],
    [() => tournament.setRound(1, [{ white: 1, black: 9 }]), /9/],
    [() => tournament.setResult(1, 1, "1-0"), /round/],
    [() => tournament.standings({ tiebreaks: "LUCK" }), /LUCK/],
  ] as const) {
    assert.match(refused(call).message, message);
  }
  assert.equal(tournament.entrants().length, 4);
});

const swiss = (name: string) => readFileSync(shared(`cases/swiss/${name}`), "utf8");

test("1,000 players are paired as by bbpPairings", needsShared, () => {
  const wanted = swiss("large-1000.pairs").trim().split("\n").slice(1);
  const boards = Tournament.fromTrf(swiss("large-1000.trf")).pair();
  assert.deepEqual(
    pairs(boards),
    wanted.map((line) => line.replace(" ", "-")),
  );
});

test("standings are those of TieBreakServer", needsShared, () => {
  const rows = rowsOf(swiss("standings.tsv")).filter(([file]) => file === "swiss-01.trf");
  const tiebreaks = "BH/C1,BH,SB,WIN,PS,ARO";
  const standings = Tournament.fromTrf(swiss("swiss-01.trf")).standings({ tiebreaks });
  assert.deepEqual(
    standings.map((row) => [row.number, row.rank, row.points, ...Object.values(row.tiebreaks)]),
    rows.map((row) => row.slice(1).map(Number)),
  );
});

test("a copy and its original change apart", () => {
  const original = withEntrants(2, { rounds: 1 });
  const copy = Object.assign(Object.create(Tournament.prototype) as Tournament, original);
  copy.addEntrant({ name: "Ann" });
  original.addEntrant({ name: "Ben" });
  const last = () =>
    [copy, original].map((each) =>
      each
        .entrants()
        .slice(2)
        .map(({ name }) => name),
    );
  assert.deepEqual(last(), [["Ann"], ["Ben"]]);
  for (let i = 0; i < 100; i++) new Tournament({ rounds: 1 }); // Both have to be made again.
  assert.deepEqual(last(), [["Ann"], ["Ben"]]);
});

test("an argument of the wrong type is refused by name", () => {
  const club = withEntrants(4, { rounds: 3 });
  for (const [call, message] of [
    [() => new Tournament("knockout" as never), /options must be an object/],
    [() => new Tournament({ rounds: 3, scoring: [3, 1, 0] as never }), /not an array/],
    [() => new Tournament({ rounds: 3, scoring: { win: null as never } }), /win must be a number/],
    [() => new Tournament({ rounds: 3, accelerated: "false" as never }), /true or false/],
    [() => club.addEntrant("Ann" as never), /an entrant must be an object, not "Ann"/],
    [() => club.setWithdrawn(1, undefined as never), /withdrawn must be true or false/],
    [() => club.keepApart(1 as never), /entrants must be an array/],
    [() => club.setRound(1, undefined as never), /boards must be an array/],
    [() => club.setRound(1, [[1, 2] as never]), /a board must be an object/],
    [() => club.setRound(1, [{ white: 1 } as never]), /null for a bye/],
    [() => club.pair(1 as never), /options must be an object/],
    [() => club.pair({ onWarning: true as never }), /onWarning must be a function/],
    [() => club.standings(1 as never), /options must be an object/],
  ] as const) {
    assert.match(refused(call).message, message);
  }
});
