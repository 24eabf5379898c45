/** Offers, claims and resigning. The server's list of legal actions decides which are open. */
import { useEffect } from "preact/hooks";
import { settleAbsence, useAbsence } from "../game/absence";
import { AcceptOrDecline, Question } from "../game/Question";
import { may, type Table } from "../game/session";
import { reasonWords, seatName } from "../game/words";
import { t } from "../i18n/messages";
import { choose } from "../ui/confirm";
import { Button } from "../ui/Icon";
import { announce } from "../ui/messages";
import { play } from "../ui/sound";
import type { ChessView } from "./types";

type Subject = "draw" | "takeback";

interface Props {
  table: Table<ChessView>;
  seat: number;
}

/** The questions stand in a stack, so each moves when another comes or goes. */
const placeOf = ({ state, absent }: Table<ChessView>["game"]) =>
  JSON.stringify([state.draw_offer, state.takeback_offer, state.claimable, absent?.seat]);

function Offer({ table, subject }: { table: Table<ChessView>; subject: Subject }) {
  const { game, session, mine } = table;
  const by = game.state[`${subject}_offer`];
  const toMe = by !== null && !mine.includes(by);
  const text = by === null ? "" : t(`chess-${subject}-asked`, { name: seatName(game, by) });
  useEffect(() => {
    if (!toMe) return;
    play("notice");
    announce(`${text}.`);
  }, [toMe, text]);
  if (by === null) return null;
  const seat = 1 - by;
  if (!mine.includes(seat)) return <p class="note">{t(`chess-${subject}-sent`)}</p>;
  return (
    <Question text={text} brief={t(`chess-${subject}-brief`)} place={placeOf(game)}>
      <AcceptOrDecline
        onYes={() => void session.act({ action: `accept_${subject}`, seat })}
        onNo={() => void session.act({ action: `decline_${subject}`, seat })}
      />
    </Question>
  );
}

function Absence({ table }: { table: Table<ChessView> }) {
  const { game, mine } = table;
  const absent = useAbsence(table);
  if (!absent || mine.includes(absent.seat)) return null;
  const name = seatName(game, absent.seat);
  // Before each side has moved, nobody wins.
  const claim = game.ply > absent.seat ? "chess-claim-game" : "chess-call-off";
  if (absent.seconds > 0)
    return <p class="note">{t(`${claim}-soon`, { name, seconds: absent.seconds })}</p>;
  return (
    <Question text={t("chess-away", { name })} brief={t("chess-away-brief")} place={placeOf(game)}>
      <button class="primary" onClick={() => settleAbsence(game, absent.seat, "forfeit")}>
        {t(claim)}
      </button>
    </Question>
  );
}

/** What waits for an answer from the player. */
export function Questions({ table, seat }: Props) {
  const { game, session } = table;
  const claim = may(game, seat, "claim_draw") && game.state.claimable[0];
  return (
    <>
      <Offer table={table} subject="draw" />
      <Offer table={table} subject="takeback" />
      {claim && (
        <Question text={reasonWords(claim)} place={placeOf(game)}>
          <button class="primary" onClick={() => void session.act({ action: "claim_draw", seat })}>
            {t("chess-claim-draw")}
          </button>
        </Question>
      )}
      <Absence table={table} />
    </>
  );
}

/** Aborts while that is allowed, and otherwise resigns. */
function GiveUp({ table: { game, session, mine }, seat }: Props) {
  const action = may(game, seat, "abort") ? "abort" : "resign";
  const word = t(`chess-${action}`);
  const ask = async () => {
    const either = action === "resign" && mine.length > 1;
    const chosen = await choose({
      title: t(either ? "chess-who-resigns" : `chess-${action}-question`),
      text: t(`chess-${action}-effect`),
      cancel: t("chess-keep-playing"),
      choices: either
        ? mine.map((one) => [t("chess-resigns", { name: seatName(game, one) }), one])
        : [[word, seat]],
      holds: session.while((now) => may(now, seat, action)),
    });
    if (chosen !== undefined) await session.act({ action, seat: chosen });
  };
  return (
    <Button
      icon="flag"
      label={word}
      disabled={!may(game, seat, action)}
      onClick={() => void ask()}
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
  return (
    <div class="actions">
      {(!game.tournament || game.tournament.allow?.includes("takeback")) && (
        <Button
          icon="undo"
          label={t("chess-take-back")}
          disabled={!may(game, regretful, "offer_takeback")}
          onClick={() => void takeBack()}
        />
      )}
      <Button
        icon="equal"
        label={t("chess-offer-draw")}
        disabled={!may(game, seat, "offer_draw")}
        onClick={() => void session.act({ action: "offer_draw", seat })}
      />
      <GiveUp table={table} seat={seat} />
    </div>
  );
}
