/** The players whom one looks after, and who of them is online. */
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { Check, classes, Field } from "../ui/forms";
import { useSettled } from "../ui/time";
import { Reading, usePages } from "./parts";
import { PlayerTools } from "./PlayerTools";
import type { ManagedPlayer } from "./types";

const TYPING_PAUSE = 200;

export const Presence = ({ online }: { online: boolean }) => (
  <span class={classes("presence", online && "online")}>
    {online ? t("host-online") : t("host-offline")}
  </span>
);

function tagsOf({ role, bot, muted, blocked }: ManagedPlayer) {
  return [
    role === "host" && t("host-role-host"),
    role === "organiser" && t("host-role-organiser"),
    bot && t("host-bot"),
    muted && t("host-muted"),
    blocked && t("host-blocked"),
  ].filter((tag) => tag !== false);
}

export function Players({ group }: { group?: string }) {
  const [typed, setTyped] = useState("");
  const [onlineOnly, setOnlineOnly] = useState(false);
  const [chosen, setChosen] = useState<ManagedPlayer>();
  const search = useSettled(typed.trim(), TYPING_PAUSE);
  const query = new URLSearchParams({
    ...(group && { group }),
    ...(search && { search }),
    ...(onlineOnly && { online: "true" }),
  });
  const list = usePages<ManagedPlayer>(`/managed-players?${query.toString()}`, "players");
  const players = list.value?.items;
  // The dialog stays open when the list loses its player, as after a name that no longer fits.
  useLayoutEffect(
    () => setChosen((open) => players?.find(({ id }) => id === open?.id) ?? open),
    [players],
  );
  const changed = (who: ManagedPlayer) => {
    setChosen((open) => (open?.id === who.id ? who : open));
    list.refresh();
  };
  const close = () => {
    setChosen(undefined);
    list.refresh();
  };
  return (
    <>
      <div class="row end wrap filters" role="search">
        <Field label={t("host-find-player")} value={typed} onChange={setTyped} />
        <Check label={t("host-online-only")} value={onlineOnly} onChange={setOnlineOnly} />
      </div>
      <Reading of={list} />
      {players?.length === 0 && (
        <p class="empty">{search || onlineOnly ? t("host-nobody-fits") : t("host-no-players")}</p>
      )}
      {!!players?.length && (
        <ul class="card roll-call" aria-label={t("host-players")}>
          {players.map((one) => (
            <li key={one.id}>
              <button aria-haspopup="dialog" onClick={() => setChosen(one)}>
                <span class="what">
                  <bdi>{one.name}</bdi>
                  <Presence online={one.online} />
                </span>
                {tagsOf(one).map((tag) => (
                  <span key={tag} class="tag">
                    {tag}
                  </span>
                ))}
              </button>
            </li>
          ))}
        </ul>
      )}
      {list.more}
      {chosen && <PlayerTools who={chosen} onChange={changed} onClose={close} />}
    </>
  );
}
