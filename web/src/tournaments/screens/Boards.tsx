/** A round's boards. A manager taps results in here, and changes a draft. */
import { useState } from "preact/hooks";
import { useRead } from "../../game/Question";
import { Reading } from "../../host/parts";
import { t } from "../../i18n/messages";
import { Select } from "../../ui/forms";
import { BoardList, BoardRow } from "../BoardRow";
import { Draft } from "../manage/Draft";
import { ResultDialog, ResultRow } from "../manage/ResultRow";
import { useSearch } from "../search";
import type { Pairing, Round, Tournament } from "../types";
import { useLive } from "../useTournament";
import { namesIn } from "../words";

const keyOf = ({ round, board }: Pairing) => `${round} ${board}`;

function StartedBoards({ tournament, pairings }: { tournament: Tournament; pairings: Pairing[] }) {
  const name = namesIn(tournament);
  const { found, field } = useSearch(pairings, ({ white, black }) =>
    black ? [name(white), name(black)] : [name(white)],
  );
  const [opened, setOpened] = useState<string>();
  const inDialog = pairings.find((pairing) => keyOf(pairing) === opened);
  // In an arena a board leaves the list with its result, and the next takes its place.
  const settled = useRead(found.map(keyOf).join());
  if (pairings.length === 0) return <p class="empty">{t("tournament-nobody-playing")}</p>;
  return (
    <>
      {field}
      <BoardList tournament={tournament}>
        {found.map((pairing) => {
          const row = { key: keyOf(pairing), tournament, pairing, name };
          return tournament.can_manage && pairing.black ? (
            <ResultRow {...row} settled={settled} onOpen={() => setOpened(row.key)} />
          ) : (
            <BoardRow {...row} />
          );
        })}
      </BoardList>
      {inDialog && (
        <ResultDialog
          tournament={tournament}
          pairing={inDialog}
          name={name}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}

export function Boards({ tournament }: { tournament: Tournament }) {
  const { id, system, round, draft, can_manage, pairings } = tournament;
  const arena = system === "arena";
  const latest = draft && can_manage ? round + 1 : round;
  const [chosen, setChosen] = useState<{ number: number; latest: number }>();
  // A new round takes the screen, but in an arena, whose rounds come all the time.
  const number = chosen && (arena || chosen.latest === latest) ? chosen.number : arena ? 0 : latest;
  const atHand = arena ? number === 0 : number === round + Number(draft);
  const other = useLive<Round>(
    id,
    atHand || number === 0 ? null : `/tournaments/${id}/rounds/${number}`,
  );
  const shown = atHand ? pairings : other.value?.pairings;
  if (latest === 0) return <p class="empty">{t("tournament-no-boards")}</p>;

  const rounds = Array.from({ length: latest }, (_, index): [number, string] => {
    const one = latest - index;
    return [
      one,
      one > round
        ? t("tournament-round-draft", { round: one })
        : t("tournament-round-number", { round: one }),
    ];
  });
  if (arena) rounds.unshift([0, t("tournament-playing-now")]);
  return (
    <>
      {rounds.length > 1 && (
        <div class="bare-label">
          <Select
            label={t("tournament-round")}
            options={rounds}
            value={number}
            onChange={(wanted) => setChosen({ number: wanted, latest })}
          />
        </div>
      )}
      {!atHand && <Reading of={other} />}
      {number > round ? (
        <Draft tournament={tournament} />
      ) : (
        shown && <StartedBoards tournament={tournament} pairings={shown} />
      )}
    </>
  );
}
