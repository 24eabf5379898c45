import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { refuseCode } from "../account/code";
import { t } from "../i18n/messages";
import { LineDialog, MutedDialog, nameOf } from "../moderation/objections";
import { profile } from "../net/me";
import { player } from "../net/players";
import { onMessage, request, server } from "../net/socket";
import type { ChatLine, Message, Name } from "../net/types";
import { usePolled } from "../net/usePolled";
import { classes, useTask } from "../ui/forms";
import { IconButton } from "../ui/Icon";
import { Fault, toast } from "../ui/messages";
import { useStore } from "../ui/store";
import type { Table } from "./session";

const MUTES_READ_EVERY = 300_000;

export function Chat({ table: { session, game, mine } }: { table: Table }) {
  const lines = useStore(session.chat);
  const me = useStore(player);
  const allowed = useStore(server)?.chat;
  const silenced = !!useStore(profile)?.muted;
  const shown = !!allowed && mine.length < game.seats.length;
  const mutes = usePolled<{ players: Name[] }>(shown && me ? "/me/mutes" : null, MUTES_READ_EVERY);
  const muted = mutes.value?.players ?? [];
  const [dialog, setDialog] = useState<ChatLine | "muted">();
  const close = () => setDialog(undefined);
  const mutesChanged = () => {
    mutes.refresh();
    session.readChat();
  };
  const [text, setText] = useState("");
  const { error, submit } = useTask();
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines]);
  // On a phone the chat is below the board, so a new line is also shown where it can be seen.
  useLayoutEffect(
    () =>
      onMessage((message) => {
        if (message.type !== "chat" || message.game_id !== game.id) return;
        const { player: speaker, text: said } = message as Message & ChatLine;
        const hidden = (log.current?.getBoundingClientRect().top ?? 0) > innerHeight - 40;
        if (hidden && speaker.id !== me?.id) toast(`${speaker.name ?? ""}: ${said.slice(0, 120)}`);
      }),
    [game.id, me?.id],
  );
  const say = async () => {
    if (!text.trim()) return;
    refuseCode(text);
    // Over HTTP, a browser may send a request twice by itself.
    await request("chat", { game_id: game.id, text });
    setText((now) => (now === text ? "" : now));
  };
  if (!shown) return null;
  const closed = !me ? t("chat-sign-in") : silenced ? t("chat-silenced") : undefined;
  return (
    <section class={classes("card chat", lines.length === 0 && "silent")} aria-label={t("chat")}>
      <div class="row spread">
        <h2 class="caption">{mine.length > 0 ? t("chat") : t("chat-watchers")}</h2>
        {muted.length > 0 && (
          <button class="quiet" onClick={() => setDialog("muted")}>
            {t("chat-show-muted")}
          </button>
        )}
      </div>
      <div
        ref={log}
        class="lines"
        role="log"
        aria-label={t("chat-messages")}
        tabIndex={lines.length > 0 ? 0 : -1}
      >
        {lines.map((line) => (
          <div key={line.line} class="line">
            <p>
              <bdi class={line.player.id === me?.id ? "speaker me" : "speaker"}>
                {nameOf(line.player)}
              </bdi>
              {line.room === "watchers" && mine.length > 0 && (
                <span class="muted"> {t("chat-watching")}</span>
              )}{" "}
              <bdi>{line.text}</bdi>
            </p>
            {me && line.player.id !== me.id && (
              <IconButton
                icon="flag"
                label={t("moderation-problem")}
                onClick={() => setDialog(line)}
              />
            )}
          </div>
        ))}
      </div>
      <Fault>{error}</Fault>
      <form class="row" onSubmit={submit(say)}>
        <input
          aria-label={t("chat-message")}
          placeholder={closed ?? t("chat-placeholder")}
          autocomplete="off"
          dir="auto"
          disabled={!!closed}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <IconButton type="submit" icon="send" label={t("chat-send")} disabled={!!closed} />
      </form>
      <p class="muted overheard">{t("chat-overheard")}</p>
      {dialog === "muted" && (
        <MutedDialog players={muted} onUnmuted={mutesChanged} onClose={close} />
      )}
      {typeof dialog === "object" && (
        <LineDialog gameId={game.id} line={dialog} onMuted={mutesChanged} onClose={close} />
      )}
    </section>
  );
}
