export { type ErrorCode, PlyboardError } from "../runtime/error.js";
export { Tournament } from "./tournament.js";
export type { Bye, Entrant, Pairing, ProposedPairing, Result, Standing } from "./types.js";
export type { System, TournamentOptions, Warning, WarningOptions } from "./types.js";
