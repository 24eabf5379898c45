/** Offers, claims and resigning. The server's list of legal actions decides which are open. */
import { useEffect } from "preact/hooks";
import { GiveUp } from "../game/parts";
import { Question } from "../game/Result";
import { may, type Table } from "../game/session";
import { reasonWords, seatName } from "../game/words";
import { Button } from "../ui/Icon";
import { announce } from "../ui/messages";
import { play } from "../ui/sound";
import type { ChessView } from "./types";

type Subject = "draw" | "takeback";

interface Props {
  table: Table<ChessView>;
  seat: number;
}

function Offer({ table, subject }: { table: Table<ChessView>; subject: Subject }) {
  const { game, session, mine } = table;
  const by = game.state[`${subject}_offer`];
  const toMe = by !== null && !mine.includes(by);
  const wish = subject === "draw" ? "offers a draw" : "asks to take back a move";
  const text = by === null ? "" : `${seatName(game, by)} ${wish}`;
  useEffect(() => {
    if (!toMe) return;
    play("notice");
    announce(`${text}.`);
  }, [toMe, text]);
  if (by === null) return null;
  const seat = 1 - by;
  if (!mine.includes(seat))
    return <p class="note">{subject === "draw" ? "Draw offered" : "Takeback requested"}</p>;
  return (
    <Question
      text={text}
      onYes={() => void session.act({ action: `accept_${subject}`, seat })}
      onNo={() => void session.act({ action: `decline_${subject}`, seat })}
    />
  );
}

export function Actions({ table, seat }: Props) {
  const { game, session, mine } = table;
  const shared = mine.length > 1;
  // On a shared board, a takeback is of the last move, and needs no asking.
  const regretful = shared ? 1 - seat : seat;
  const takeBack = async () => {
    if ((await session.act({ action: "offer_takeback", seat: regretful })) && shared)
      await session.act({ action: "accept_takeback", seat });
  };
  const claim = may(game, seat, "claim_draw") && game.state.claimable[0];
  return (
    <>
      <Offer table={table} subject="draw" />
      <Offer table={table} subject="takeback" />
      {claim && (
        <div class="question">
          <p>{reasonWords(claim)}</p>
          <button class="primary" onClick={() => void session.act({ action: "claim_draw", seat })}>
            Claim a draw
          </button>
        </div>
      )}
      <div class="actions">
        <Button
          icon="undo"
          label="Take back"
          disabled={!may(game, regretful, "offer_takeback")}
          onClick={() => void takeBack()}
        />
        <Button
          icon="equal"
          label="Offer draw"
          disabled={!may(game, seat, "offer_draw")}
          onClick={() => void session.act({ action: "offer_draw", seat })}
        />
        <GiveUp table={table} seat={seat} label="Resign" />
      </div>
    </>
  );
}
