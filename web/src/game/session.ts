/** One game as this tab knows it, kept current through reconnections. */
import { ApiError, get } from "../net/api";
import { pendingIn, submit, type Unsent } from "../net/outbox";
import { player } from "../net/players";
import { link, onMessage, onOpen, request, tell } from "../net/socket";
import type { Action, ChatLine, Game, GameEvent, GameSummary, Message, View } from "../net/types";
import { persist } from "../net/useFetched";
import { clearToast } from "../ui/messages";
import { Store } from "../ui/store";
import { sleep } from "../ui/time";

const RETRY_AFTER = 1000;
const CHAT_LINES = 200;

export interface Snapshot<State extends View = View> {
  game: Game<State>;
  /** Every event up to `game.seq`. */
  events: GameEvent[];
  /** When `game` came, by this device's clock. */
  receivedAt: number;
}

export class Session {
  readonly snapshot = new Store<Snapshot | null>(null);
  readonly failure = new Store<ApiError | null>(null);
  readonly chat = new Store<ChatLine[]>([]);
  private readonly log: GameEvent[] = [];
  private stopReading?: () => void;
  private closed = false;

  constructor(readonly id: string) {}

  /** Starts watching, and gives the function that stops it. */
  open(): () => void {
    const stops = [onMessage((message) => this.receive(message)), onOpen(() => void this.watch())];
    return () => {
      this.closed = true;
      for (const stop of stops) stop();
      this.stopReading?.();
      tell("unwatch", { game_id: this.id });
    };
  }

  /** Sends an action until the server settles it. Gives whether it was accepted. */
  act(action: Action, quiet?: boolean): Promise<boolean> {
    const { ply, seq } = this.snapshot.value?.game ?? { ply: 0, seq: 0 };
    clearToast();
    // An offer that follows our own move is meant for the position after it.
    const pending = pendingIn(this.id);
    const place =
      !action.move && pending?.action.move && pending.ply === ply ? { ply: ply + 1 } : { ply, seq };
    return submit({ gameId: this.id, action, quiet, ...place });
  }

  /** For a confirmation that stands only while `test` holds of the game. */
  while(test: (game: Game) => boolean) {
    return {
      on: this.snapshot,
      test: () => !!this.snapshot.value && test(this.snapshot.value.game),
    };
  }

  private async watch() {
    try {
      const after = this.log.length;
      const game = await request<Game>("watch", { game_id: this.id, after, state: true });
      // A server restored from a backup knows fewer events than we do.
      if (game.seq < after) location.reload();
      this.show(game);
      this.failure.set(null);
      this.readChat();
    } catch (fault) {
      if (!(fault instanceof ApiError)) throw fault;
      if (!fault.passing || (fault.status && !this.snapshot.value)) this.failure.set(fault);
      if (!fault.passing || link.value !== "open") return;
      await sleep(RETRY_AFTER);
      if (!this.closed) void this.watch();
    }
  }

  /** The answer replaces what was known before, as lines can be removed and their authors muted. */
  readChat() {
    this.stopReading?.();
    if (this.closed) return;
    const known = new Set(this.chat.value);
    this.stopReading = persist(
      () => get<{ lines: ChatLine[] }>(`/games/${this.id}/chat`),
      ({ lines }) => this.showChat([...this.chat.value.filter((one) => !known.has(one)), ...lines]),
    );
  }

  private showChat(lines: ChatLine[]) {
    const byNumber = new Map(lines.map((line) => [line.line, line]));
    this.chat.set([...byNumber.values()].sort((a, b) => a.line - b.line).slice(-CHAT_LINES));
  }

  private show(game: Game) {
    const before = this.snapshot.value?.game;
    if (before && game.seq < before.seq) return;
    this.snapshot.set({ game, events: this.log.slice(0, game.seq), receivedAt: Date.now() });
    // Taking a seat opens the players' room, and the end opens the watchers'.
    if (before && before.status !== game.status) this.readChat();
  }

  private amend(change: (game: Game) => Partial<Game>) {
    const now = this.snapshot.value;
    if (now) this.snapshot.set({ ...now, game: { ...now.game, ...change(now.game) } });
  }

  private receive(message: Message) {
    if (message.type === "storage_up" || message.type === "storage_down") void this.watch();
    if (message.type === "settings") this.readChat();
    if (message.game_id !== this.id) return;
    // A player's own notices have a seq too, but no time.
    if (message.seq === this.log.length + 1 && "at" in message) this.log.push(message as GameEvent);
    else if (message.type === "game") this.show((message as Message & { game: Game }).game);
    // Asking again learns why.
    else if (message.type === "unwatched") void this.watch();
    else if (message.type === "chat")
      this.showChat([...this.chat.value, message as Message & ChatLine]);
    else if (message.type === "chat_removed") {
      const { line } = message as Message & ChatLine;
      this.showChat(this.chat.value.filter((one) => one.line !== line));
      this.readChat();
    } else if (message.type === "rematch") {
      this.amend(() => ({ rematch: (message as Message & Pick<Game, "rematch">).rematch }));
    } else if (message.type === "presence") {
      const {
        connected,
        watchers,
        absent = null,
      } = message as Message &
        Partial<Pick<Game, "absent">> & {
          connected: boolean[];
          watchers: number;
        };
      this.amend(({ seats }) => ({
        watchers,
        absent,
        seats: seats.map((seat, index) => seat && { ...seat, connected: connected[index] }),
      }));
    }
  }
}

/** What a game's screen is given. */
export interface Table<State extends View = View> extends Snapshot<State> {
  session: Session;
  /** An action of ours in this game that the server has not settled. */
  pending?: Unsent;
  /** The seats that this tab's player holds. */
  mine: number[];
}

export const seatsOf = (game: { seats: ({ id: string | null } | null)[] }, id = player.value?.id) =>
  game.seats.flatMap((seat, index) => (id && seat?.id === id ? [index] : []));

export const may = (game: Game, seat: number | undefined, action: string) =>
  seat !== undefined && !!game.legal[seat]?.some((legal) => legal.action === action);

/** The seat that the tab's player would get by joining, if it is certain. */
export function seatOnOffer({ seats, invited }: GameSummary): number | undefined {
  const kept = invited.findIndex((guest) => guest && guest.id === player.value?.id);
  const open = seats.flatMap((holder, seat) => (holder || invited[seat] ? [] : [seat]));
  return kept >= 0 ? kept : open.length === 1 ? open[0] : undefined;
}
