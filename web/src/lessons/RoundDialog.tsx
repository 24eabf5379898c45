/** The form that gives everyone in a group a game. */
import { useState } from "preact/hooks";
import { BEGINNERS_GAMES, beginnersGame, beginnersTitle } from "../chess/beginners";
import { ClockChoice, clockOption, NO_CLOCK } from "../chess/ClockChoice";
import { colorName, turnOf } from "../chess/fen";
import { chosenComputer, OpponentChoice } from "../chess/Opponent";
import { StartChoice } from "../chess/StartChoice";
import type { Color } from "../chess/types";
import { VariantChoice } from "../chess/variants";
import { POLL_EVERY } from "../host/parts";
import type { FullGroup } from "../host/types";
import { t } from "../i18n/messages";
import { useCreation } from "../net/useCreation";
import { usePolled } from "../net/usePolled";
import { Dialog } from "../ui/Dialog";
import { Choice, Select, useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { navigate } from "../ui/router";
import { load, save } from "../ui/store";
import { useLesson } from "./feed";
import { forgetPresenting, usePresenting } from "./presenting";
import { routeOf } from "./types";

export interface Start {
  variant: string;
  /** Empty for the usual start. */
  fen: string;
}

interface Props {
  groups: { id: string; name: string }[];
  /** Without it, the form asks what to play. */
  start?: Start;
  onClose: () => void;
}

const USUAL: Start = { variant: "standard", fen: "" };

/** The members who are online. */
export const presentIn = ({ members }: FullGroup) =>
  members.filter(({ online, organiser, bot }) => online && !organiser && !bot);

function GameChoice({ value, onChange }: { value: Start; onChange: (start: Start) => void }) {
  const chosen = beginnersGame({ ...value });
  return (
    <>
      <Select<Start>
        label={t("lesson-game")}
        options={[
          [USUAL, t("chess-title")],
          ...BEGINNERS_GAMES.map((game) => [game, beginnersTitle(game)] as const),
        ]}
        value={chosen ?? USUAL}
        onChange={onChange}
      />
      {!chosen && (
        <VariantChoice
          value={value.variant}
          onChange={(variant) => onChange({ variant, fen: "" })}
        />
      )}
    </>
  );
}

export function RoundDialog({ groups, start, onClose }: Props) {
  const wanted = usePresenting()?.group ?? load("lesson-group", "");
  const [group, setGroup] = useState(
    (groups.find(({ id }) => id === wanted) ?? groups[0])?.id ?? "",
  );
  const [{ variant, fen }, setStart] = useState(start ?? USUAL);
  const [pairs, setPairs] = useState(true);
  const [side, setSide] = useState<Color>();
  const [clock, setClock] = useState(NO_CLOCK);
  const found = usePolled<FullGroup>(`/groups/${group}`, POLL_EVERY).value;
  const running = useLesson(group)?.round?.games.some(({ status }) => status === "active");
  const { busy, error, submit } = useTask();
  const create = useCreation();
  const first = turnOf(fen);
  const chooseGame = (game: Start) => {
    setStart(game);
    setSide(beginnersGame({ ...game })?.sides[0][0]);
  };
  const begin = async () => {
    const draws = beginnersGame({ variant, fen }) ? "online" : null; // A beginner claims none.
    await create(`${routeOf(group)}/rounds`, {
      options: { variant, fen: fen || null, clock: clockOption(clock), draws },
      pairs,
      computer: chosenComputer(variant),
      seat: (side ?? first) === first ? 0 : 1,
    });
    forgetPresenting(group);
    save("lesson-group", group);
    onClose();
    const study = /^\/studies\/(.+)/.exec(location.pathname)?.[1];
    navigate(routeOf(group) + (study ? `?study=${study}` : ""));
  };
  return (
    <Dialog title={t("lesson-everyone-play")} onClose={onClose}>
      <form class="stack" onSubmit={submit(begin)}>
        {groups.length > 1 && (
          <Select
            label={t("lesson-group")}
            options={groups.map(({ id, name }) => [id, name] as const)}
            value={group}
            onChange={setGroup}
          />
        )}
        {!start && <GameChoice value={{ variant, fen }} onChange={chooseGame} />}
        <StartChoice
          variant={variant}
          fen={fen}
          onChange={(to) => setStart({ variant, fen: to })}
        />
        <div>
          <Choice
            label={t("chess-opponent")}
            options={[
              [true, t("lesson-each-other")],
              [false, t("chess-opponent-computer")],
            ]}
            value={pairs}
            onChange={setPairs}
          />
          {pairs && <p class="hint">{t("lesson-odd-one")}</p>}
        </div>
        <OpponentChoice variant={variant} />
        <Choice<Color>
          label={t("lesson-side")}
          options={(["w", "b"] as const).map((color) => [color, colorName(color)] as const)}
          value={side ?? first}
          onChange={setSide}
        />
        <details>
          <summary>{t("lesson-clock")}</summary>
          <div class="stack">
            <ClockChoice value={clock} onChange={(change) => setClock({ ...clock, ...change })} />
          </div>
        </details>
        {found && <p class="muted">{t("lesson-present", { count: presentIn(found).length })}</p>}
        {running && <p class="note">{t("lesson-replaces-games")}</p>}
        <Fault>{error}</Fault>
        <button class="primary large" disabled={busy} data-first>
          {t(running ? "lesson-end-and-start" : "lesson-start-games")}
        </button>
      </form>
    </Dialog>
  );
}
