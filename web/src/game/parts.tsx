/** Small parts that every game's screen has. */
import { useState } from "preact/hooks";
import { link } from "../net/socket";
import { Dialog } from "../ui/Dialog";
import { Button } from "../ui/Icon";
import { useStore } from "../ui/store";
import { may, type Table } from "./session";
import { seatName } from "./words";

export function PlayerName({ table: { game, mine }, seat }: { table: Table; seat: number }) {
  const away =
    game.status === "active" && !mine.includes(seat) && game.seats[seat]?.connected === false;
  return (
    <span class="name">
      <bdi>{seatName(game, seat)}</bdi>
      {away && <span class="tag">away</span>}
    </span>
  );
}

/** Says why an action of ours has not been confirmed yet. */
export function PendingNote({ table: { pending } }: { table: Table }) {
  const online = useStore(link) === "open";
  return (
    <div role="status" class="pending">
      {pending?.delayed && (
        <p>
          {online ? "Not saved yet. Still trying…" : "Not sent yet. It goes when you reconnect."}
        </p>
      )}
    </div>
  );
}

/** Aborts while that is allowed, and otherwise resigns after asking. */
export function GiveUp({ table, seat, label }: { table: Table; seat: number; label: string }) {
  const [asking, setAsking] = useState(false);
  const { game, session, mine } = table;
  const action = may(game, seat, "abort") ? "abort" : "resign";
  const word = action === "abort" ? "Abort" : label;
  const confirm = () => {
    setAsking(false);
    void session.act({ action, seat });
  };
  return (
    <>
      <Button
        icon="flag"
        label={word}
        disabled={!may(game, seat, action)}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Dialog title={`${word}?`} onClose={() => setAsking(false)}>
          <p>
            {action === "abort"
              ? "The game ends with no result."
              : `${mine.length > 1 ? `${seatName(game, seat)} gives` : "You give"} up this game.`}
          </p>
          <div class="row even">
            <button data-first onClick={() => setAsking(false)}>
              Keep playing
            </button>
            <button class="danger" onClick={confirm}>
              {word}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
