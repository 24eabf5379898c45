// The referee that both peers share: chess.js, and clocks that are read at each move.
import { Chess } from "chess.js";

const INITIAL_MS = 3600_000;
const INCREMENT_MS = 30_000;

export class Game {
  chess = new Chess();
  timeLeft = [INITIAL_MS, INITIAL_MS];
  movedAt = Date.now();
  ply = 0;
  over = false;

  // Each gives the events that follow, and throws if the action is not allowed.
  move(seat, uci) {
    if (this.over || seat !== this.ply % 2) throw new Error("not your turn");
    const played = this.chess.move({
      from: uci.slice(0, 2),
      to: uci.slice(2, 4),
      promotion: uci[4],
    });
    const at = Date.now();
    this.timeLeft[seat] += INCREMENT_MS - (at - this.movedAt);
    this.movedAt = at;
    this.ply++;
    const { san, after: fen } = played;
    const events = [{ type: "move", seat, at, move: uci, san, fen, time_left: [...this.timeLeft] }];
    if (this.chess.isGameOver()) events.push(this.end(this.chess.isCheckmate() ? seat : null));
    return events;
  }

  resign(seat) {
    if (this.over) throw new Error("the game is over");
    return [this.end(1 - seat)];
  }

  end(winner) {
    this.over = true;
    return { type: "end", at: Date.now(), winner };
  }
}
