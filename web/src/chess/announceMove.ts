import { post } from "../net/api";
import { announce } from "../ui/messages";
import { spoken } from "./pieces";
import type { PositionReport } from "./types";

/** Says the move that led to `fen`. In a variant, only the server knows whether # is checkmate. */
export function announceMove(variant: string, san: string, fen: string) {
  if (variant === "standard" || !san.includes("#")) announce(spoken(san));
  else
    post<PositionReport>("/chess/position", { variant, fen }).then(
      ({ status }) => announce(spoken(san, status)),
      () => announce(spoken(san, "unknown")),
    );
}
