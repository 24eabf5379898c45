/** What a player can do about chat that bothers them. */
import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { post, send } from "../net/api";
import { server } from "../net/socket";
import type { ChatLine, Name, ServerInfo } from "../net/types";
import { useFetched } from "../net/useFetched";
import { Dialog } from "../ui/Dialog";
import { useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { Fault, toast } from "../ui/messages";

export const nameOf = ({ name }: Name) => name ?? t("former-player");

interface LineProps {
  gameId: string;
  line: ChatLine;
  onMuted: () => void;
  onClose: () => void;
}

export function LineDialog({ gameId, line, onMuted, onClose }: LineProps) {
  const [reported, setReported] = useState(false);
  // The server may have got its first host since the page connected.
  const info = useFetched<ServerInfo>("/server").value ?? server.value;
  const { busy, error, run } = useTask();
  const route = `/games/${gameId}/chat/${line.line}`;
  const name = nameOf(line.player);
  const report = async () => {
    await post(`${route}/report`);
    setReported(true);
  };
  const mute = async () => {
    await post(`${route}/mute`);
    onMuted();
    onClose();
    toast(t("moderation-hidden", { name }));
  };
  return (
    <Dialog title={t("moderation-problem")} onClose={onClose}>
      <blockquote class="quoted">
        <bdi class="speaker">{name}</bdi> <bdi>{line.text}</bdi>
      </blockquote>
      {info?.organisers && (
        <>
          <Button
            icon="flag"
            label={reported ? t("moderation-reported") : t("moderation-report")}
            disabled={busy || reported}
            onClick={() => run(report)}
          />
          <p class="muted small" role="status">
            {reported ? t("moderation-report-thanks") : t("moderation-report-text")}
          </p>
        </>
      )}
      <Button icon="mute" label={t("moderation-hide")} disabled={busy} onClick={() => run(mute)} />
      <p class="muted small">{t("moderation-hide-text")}</p>
      <Fault>{error}</Fault>
    </Dialog>
  );
}

interface ListProps {
  players: Name[];
  onUnmuted: () => void;
  onClose: () => void;
}

export function MutedDialog({ players, onUnmuted, onClose }: ListProps) {
  const { busy, error, run } = useTask();
  const unmute = async ({ id }: Name) => {
    await send("DELETE", `/me/mutes/${id}`);
    onUnmuted();
  };
  return (
    <Dialog title={t("chat-show-muted")} onClose={onClose}>
      {players.length === 0 && <p class="muted">{t("moderation-nobody-muted")}</p>}
      {players.map((one) => (
        <div key={one.id} class="row spread">
          <bdi class="speaker">{nameOf(one)}</bdi>
          <button
            aria-label={t("moderation-unmute-named", { name: nameOf(one) })}
            disabled={busy}
            onClick={() => run(() => unmute(one))}
          >
            {t("moderation-unmute")}
          </button>
        </div>
      ))}
      <Fault>{error}</Fault>
    </Dialog>
  );
}
