import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { colorKey } from "../chess/fen";
import type { Shape } from "../chess/shapes";
import type { Color, Shown } from "../chess/types";
import { rich, t } from "../i18n/messages";
import { useTaughtGroups } from "../net/me";
import { Dialog } from "../ui/Dialog";
import { Button } from "../ui/Icon";
import { report } from "../ui/messages";
import { useStore } from "../ui/store";
import { useLesson } from "./feed";
import { GiveToClass } from "./GiveToClass";
import {
  hasBoard,
  lagging,
  present,
  startPresenting,
  stopPresenting,
  usePresenting,
} from "./presenting";
import type { ShownPosition } from "./types";

interface Props {
  variant: string;
  shown: Shown;
  bottom: Color;
  shapes: Shape[];
}

function Leading({ group, name, ...props }: Props & { group: string; name: string }) {
  const { variant, shown, bottom, shapes } = props;
  const { fen, from, to, check } = shown;
  const position = JSON.stringify({
    ...{ variant, fen, from, to, check, shapes },
    orientation: colorKey(bottom),
  });
  const [own, late] = [usePresenting(), useStore(lagging)];
  // The lesson may only be out of date. Sending the board again finds that out.
  const doubted = useLesson(group)?.presentation?.key !== own?.key && own?.started;
  useEffect(() => present(JSON.parse(position) as ShownPosition), [position, own?.key]);
  useEffect(() => {
    if (doubted) present(JSON.parse(position) as ShownPosition);
  }, [doubted, position]);
  useLayoutEffect(() => {
    hasBoard.set(true);
    return () => hasBoard.set(false);
  }, []);
  const status = own?.started ? rich("lesson-followed", { name: <bdi>{name}</bdi> }) : t("loading");
  return (
    <div class="lesson-bar leading">
      <p role="status">{late ? t("lesson-board-unsent") : status}</p>
      <button onClick={() => void stopPresenting(group).catch(report)}>{t("lesson-stop")}</button>
    </div>
  );
}

/** Lets an organiser put the screen's board on the screens of a group. */
function FollowMe(props: Props) {
  const [groups, own] = [useTaughtGroups(), usePresenting()];
  const [choosing, setChoosing] = useState(false);
  const led = groups.find(({ id }) => id === own?.group);
  if (led) return <Leading {...props} group={led.id} name={led.name} />;
  const [first, second] = groups;
  if (!first) return null;
  const start = (group: string) => {
    setChoosing(false);
    startPresenting(group);
  };
  return (
    <>
      <Button
        icon="people"
        label={t("lesson-follow-me")}
        onClick={() => (second ? setChoosing(true) : start(first.id))}
      />
      {choosing && (
        <Dialog title={t("lesson-who-follows")} onClose={() => setChoosing(false)}>
          {groups.map(({ id, name }) => (
            <button key={id} onClick={() => start(id)}>
              <bdi>{name}</bdi>
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** What an organiser can do with the board in class. A position that is `over` cannot be played. */
export function ClassTools({ over, ...props }: Props & { over: boolean }) {
  if (useTaughtGroups().length === 0) return null;
  return (
    <div class="class-tools">
      <FollowMe {...props} />
      <GiveToClass fen={props.shown.fen} variant={props.variant} disabled={over} />
    </div>
  );
}
