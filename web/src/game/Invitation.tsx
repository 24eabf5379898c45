/** A game that waits for players: its link for those inside, and a way in for the rest. */
import { useState } from "preact/hooks";
import { NameFields, SharedChoice, useSignUp } from "../account/SignUp";
import { t } from "../i18n/messages";
import { post } from "../net/api";
import { player } from "../net/players";
import type { Game } from "../net/types";
import { classes, Field, useTask } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { navigate } from "../ui/router";
import { Share } from "../ui/share";
import { useStore } from "../ui/store";
import { addHere, decline } from "./create";
import { describe, KINDS, termsOf } from "./kinds";
import { seatOnOffer, type Table } from "./session";
import { fullName, seatName } from "./words";

function Seats({ game }: { game: Game }) {
  return (
    <ul class="seats" aria-label={t("game-seats")}>
      {game.seats.map((holder, seat) => (
        <li key={seat} class={classes(!holder && "open")}>
          <Icon name="person" />
          <bdi>{fullName(game, seat)}</bdi>
          {!holder && game.invited[seat] && ` ${t("game-invited")}`}
        </li>
      ))}
    </ul>
  );
}

function AddHere({ game }: { game: Game }) {
  const [label, setLabel] = useState("");
  const { error, submit } = useTask();
  const seat = game.seats.findIndex((holder, index) => !holder && !game.invited[index]);
  const add = async () => {
    await addHere(game, seat, label.trim());
    setLabel("");
  };
  return seat < 0 ? null : (
    <details>
      <summary>{t("game-add-here")}</summary>
      <form class="row end" onSubmit={submit(add)}>
        <Field label={t("game-their-name")} value={label} onChange={setLabel} required />
        <button>{t("add")}</button>
      </form>
      <Fault>{error}</Fault>
    </details>
  );
}

export function Invitation({ table: { game, mine } }: { table: Table }) {
  const me = useStore(player);
  const signUp = useSignUp();
  const { error, run, submit } = useTask();
  const kind = KINDS[game.game];
  const created = game.creator.id === me?.id;
  const invited = game.invited.some(
    (name, seat) => name?.id === me?.id && name && !game.seats[seat],
  );
  const inside = mine.length > 0 || created;
  const open = game.seats.some((holder, seat) => !holder && !game.invited[seat]);
  const room = invited || open;
  const linked = /[?&]seat=(\d+)/.exec(location.search)?.[1];
  const asked = linked ? Number(linked) : undefined;
  const join = async () => {
    await signUp.ensure();
    await post(`/games/${game.id}/join`, { seat: asked });
  };
  const missing = game.seats.flatMap((holder, seat) => (holder ? [] : [seat]));
  const substitute = (seat: number) => () =>
    run(() => post(`/games/${game.id}/absence`, { seat, action: "computer" }));
  const quit = () =>
    run(async () => {
      await (invited && !created
        ? decline(game)
        : post(`/games/${game.id}/${created ? "cancel" : "leave"}`));
      navigate(game.rematch_of ? `/g/${game.rematch_of}` : "/");
    });
  return (
    <section class="card narrow stack invitation">
      {kind && (
        <div class="preview">
          <kind.Preview game={game} />
        </div>
      )}
      <div>
        <h1>
          {inside
            ? game.rematch_of
              ? t("game-rematch-offered")
              : t("game-waiting")
            : t("game-wants-to-play", { name: game.creator.name ?? t("someone") })}
        </h1>
        <p class="muted">{describe(game)}</p>
        <p class="muted small">{termsOf(game, mine[0] ?? asked ?? seatOnOffer(game))}</p>
      </div>
      <Seats game={game} />
      {inside && !open && <p>{t("game-starts-on-accept")}</p>}
      {inside && open && (
        <>
          <p>{t(game.lobby ? "game-share-lobby" : "game-share")}</p>
          <Share label={t("game-link")} url={game.url} />
          {mine.length > 0 && !game.rated && <AddHere game={game} />}
        </>
      )}
      {mine.length === 0 && room && (
        <form class="stack" onSubmit={submit(join)}>
          {!me && <NameFields signUp={signUp} />}
          {!me && <SharedChoice />}
          <button class="primary large">{t("game-join")}</button>
        </form>
      )}
      {!inside && !room && <p>{t("game-seats-kept")}</p>}
      {kind?.substitutes &&
        game.absence &&
        mine.length > 0 &&
        missing
          .filter((seat) => game.invited[seat])
          .map((seat) => (
            <button key={seat} onClick={substitute(seat)}>
              <bdi>{t("game-substitute", { name: seatName(game, seat) })}</bdi>
            </button>
          ))}
      <Fault>{error}</Fault>
      {(inside || invited) && (
        <button class="quiet" onClick={quit}>
          {created ? t("game-cancel") : invited ? t("decline") : t("game-leave")}
        </button>
      )}
    </section>
  );
}
