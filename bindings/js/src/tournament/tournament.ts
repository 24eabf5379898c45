import {
  choice,
  fileBytes,
  type FileContents,
  flag,
  list,
  plainText,
  record,
  refuse,
  whole,
} from "../runtime/arguments.js";
import { Handles } from "../runtime/handles.js";
import type { Address, Values } from "../runtime/module.js";
import { native, wasm } from "./native.js";
import {
  type Bye,
  BYES,
  type Entrant,
  KNOCKOUT_DRAWS,
  type Pairing,
  type ProposedPairing,
  type Result,
  RESULTS,
  type Standing,
  type System,
  SYSTEMS,
  type TournamentOptions,
  type WarningOptions,
} from "./types.js";

/** A call that changes a tournament, and gives 0 if it is refused. */
type Change = (tournament: Address) => number;

const handles = new Handles((tournament) => wasm.release(tournament));

function checkedScoring(scoring: TournamentOptions["scoring"] = {}) {
  for (const [name, points] of Object.entries<unknown>(record("scoring", scoring))) {
    if (points !== undefined && typeof points !== "number") refuse(name, "a number", points);
  }
  return scoring;
}

/** What fromTrf() gives the constructor. Users cannot make one. */
class TrfOptions implements TournamentOptions {
  name?: undefined;

  constructor(readonly bytes: Uint8Array) {}
}

function maker(options: TournamentOptions): () => Address {
  if (options instanceof TrfOptions) {
    return () => wasm.from_trf(native.copy(options.bytes), options.bytes.length);
  }
  const name = plainText("name", options.name ?? "");
  const tiebreaks = plainText("tiebreaks", options.tiebreaks ?? "");
  const system = 1 + choice("system", options.system ?? "swiss", SYSTEMS);
  const rounds = whole("rounds", options.rounds ?? 0);
  const ties = 1 + choice("knockoutDraw", options.knockoutDraw ?? "replay", KNOCKOUT_DRAWS);
  const {
    win = 1,
    draw = win / 2,
    loss = 0,
    absence = 0,
    bye = win,
  } = checkedScoring(options.scoring);
  // From the lowest bit, as native/tournament.c reads them.
  const flags = [
    flag("blackFirst", options.blackFirst ?? false),
    flag("seedAsEntered", options.seedAsEntered ?? false),
    flag("accelerated", options.accelerated ?? false),
    options.tiebreaks !== undefined,
    options.scoring,
  ].reduce<number>((sum, isSet, bit) => sum + (isSet ? 1 << bit : 0), 0);
  const numbers = [system, rounds, ties, flags, win, draw, loss, absence, bye] as const;
  return () => wasm.create(...native.copyTexts(name, tiebreaks), ...numbers);
}

/** Gives a function that passes on the warning of the call that has just succeeded, if any. */
function warner(options: WarningOptions): () => void {
  const { onWarning } = record("options", options);
  if (onWarning !== undefined && typeof onWarning !== "function") {
    refuse("onWarning", "a function", onWarning);
  }
  return () => {
    const { reason, line, column } = native.refusal();
    if (reason) onWarning?.({ reason, line, column });
  };
}

function takePairing(values: Values): Pairing {
  return {
    white: values.number(),
    black: values.number() || null,
    result: values.text() as Result,
  };
}

const asBytes = (words: number[]) => new Uint8Array(Uint32Array.from(words).buffer);

/** A tournament of any game for two. White is whoever moves first. */
export class Tournament {
  private readonly _make: () => Address;

  /** New after each change, so that a copy of this object does not see the change. */
  private _owner: symbol = Symbol();

  /** What makes the C object again if it has been freed. A copy may have added to the list. */
  private _changes: Change[] = [];
  private _changeCount = 0;

  constructor(options: TournamentOptions) {
    this._make = maker(record("options", options));
    this._handle();
  }

  /** Reads FIDE's Tournament Report File. Bytes may be UTF-8, UTF-16 or Windows-1252. */
  static fromTrf(trf: FileContents, options: WarningOptions = {}): Tournament {
    const warn = warner(options);
    const tournament = new Tournament(new TrfOptions(Uint8Array.from(fileBytes("TRF", trf))));
    warn();
    return tournament;
  }

  /** Writes that file. One that was not read from a file numbers its entrants by seed. */
  trf(): string {
    native.check(wasm.put_trf(this._handle()));
    return native.values().text();
  }

  /** `rounds` are those planned, or 0 if that is not known, and `recorded` those so far. */
  summary(): { name: string; system: System; rounds: number; recorded: number; over: boolean } {
    wasm.put_summary(this._handle());
    const values = native.values();
    return {
      name: values.text(),
      system: values.text() as System,
      rounds: values.number(),
      recorded: values.number(),
      over: values.number() !== 0,
    };
  }

  /** Gives the entrant's number. */
  addEntrant(entrant: { name: string; title?: string | undefined; rating?: number | undefined }) {
    const texts = [
      plainText("name", record("an entrant", entrant).name),
      plainText("title", entrant.title ?? ""),
    ] as const;
    const rating = whole("rating", entrant.rating ?? 0);
    return this._change((handle) =>
      wasm.add_entrant(handle, ...native.copyTexts(...texts), rating),
    );
  }

  /** Top seed first. */
  entrants(): Entrant[] {
    wasm.put_entrants(this._handle());
    const values = native.values();
    return values.rest(() => ({
      number: values.number(),
      seed: values.number(),
      name: values.text(),
      title: values.text(),
      rating: values.number(),
      withdrawn: values.number() !== 0,
    }));
  }

  /** Takes an entrant out of the rounds that are yet to be paired, or brings them back. */
  setWithdrawn(entrant: number, withdrawn: boolean): void {
    whole("entrant", entrant);
    flag("withdrawn", withdrawn);
    this._change((handle) => wasm.set_withdrawn(handle, entrant, withdrawn));
  }

  /** Grants a bye in a Swiss, for a round in which the entrant is not paired. */
  setBye(entrant: number, round: number, bye: Bye): void {
    const numbers = [
      whole("entrant", entrant),
      whole("round", round),
      choice("bye", bye, BYES),
    ] as const;
    this._change((handle) => wasm.set_bye(handle, ...numbers));
  }

  /** From the next round on, no two of these entrants meet. */
  keepApart(entrants: readonly number[]): void {
    const numbers = list("entrants", entrants).map((entrant) => whole("entrant", entrant));
    this._change((handle) =>
      wasm.keep_apart(handle, native.copy(asBytes(numbers)), numbers.length),
    );
  }

  /**
   * Proposes the next round, or pairs a recorded `round` again. It records nothing. A Swiss takes
   * an unfinished game as a draw, with a warning.
   */
  pair(options: WarningOptions & { round?: number | undefined } = {}): ProposedPairing[] {
    const warn = warner(options);
    native.check(wasm.put_proposal(this._handle(), whole("round", options.round ?? 0)));
    const values = native.values();
    warn();
    return values.rest(() => ({ ...takePairing(values), reason: values.text() }));
  }

  /** Records the next round, or replaces a recorded one. No boards take back the last round. */
  setRound(
    round: number,
    boards: readonly (Omit<Pairing, "result"> & { result?: Result })[],
  ): void {
    whole("round", round);
    const checked = list("boards", boards).map((board) => record("a board", board));
    const { length } = checked;
    const bytes = asBytes(
      checked.flatMap(({ white, black, result = "*" }) => [
        whole("white", white),
        black === null ? 0 : whole("black, unless null for a bye,", black),
        choice("result", result, RESULTS),
        0,
        0,
      ]),
    );
    this._change((handle) => wasm.set_round(handle, round, native.copy(bytes), length));
  }

  /** A recorded round's boards. There are none if there is no such round. */
  round(round: number): Pairing[] {
    wasm.put_round(this._handle(), whole("round", round));
    const values = native.values();
    return values.rest(() => takePairing(values));
  }

  /** Records a result, corrects it, or clears it with "*". */
  setResult(round: number, board: number, result: Result): void {
    const numbers = [
      whole("round", round),
      whole("board", board),
      choice("result", result, RESULTS),
    ] as const;
    this._change((handle) => wasm.set_result(handle, ...numbers));
  }

  /** Best first. The defaults are the latest round and the tournament's own tie-breaks. */
  standings(
    options: WarningOptions & { tiebreaks?: string | undefined; round?: number | undefined } = {},
  ): Standing[] {
    const warn = warner(options);
    const handle = this._handle();
    const { tiebreaks, round = 0 } = options;
    const [codes] =
      tiebreaks === undefined ? [0] : native.copyTexts(plainText("tiebreaks", tiebreaks));
    native.check(wasm.put_standings(handle, codes, whole("round", round)));
    const values = native.values();
    warn();
    return values.rest(() => ({
      rank: values.number(),
      number: values.number(),
      name: values.text(),
      points: values.number(),
      tiebreaks: Object.fromEntries(
        Array.from({ length: values.number() }, () => [values.text(), values.number()] as const),
      ),
    }));
  }

  private _handle(): Address {
    return handles.get(this._owner, () => {
      const handle = native.check(this._make());
      for (const change of this._changes.slice(0, this._changeCount)) native.check(change(handle));
      return handle;
    });
  }

  private _change(change: Change): number {
    const result = native.check(change(this._handle()));
    this._owner = handles.transfer(this._owner);
    if (this._changes.length > this._changeCount)
      this._changes = this._changes.slice(0, this._changeCount);
    this._changeCount = this._changes.push(change);
    return result;
  }
}
