/** What a player can do about chat that bothers them. */
import { useState } from "preact/hooks";
import { post, send } from "../net/api";
import type { ChatLine, Name } from "../net/types";
import { Dialog } from "../ui/Dialog";
import { useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { Fault, toast } from "../ui/messages";

export const nameOf = ({ name }: Name) => name ?? "A former player";

interface LineProps {
  gameId: string;
  line: ChatLine;
  onMuted: () => void;
  onClose: () => void;
}

export function LineDialog({ gameId, line, onMuted, onClose }: LineProps) {
  const [reported, setReported] = useState(false);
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
    toast(`You will not see messages from ${name}.`);
  };
  return (
    <Dialog title="Is this message a problem?" onClose={onClose}>
      <blockquote class="quoted">
        <bdi class="speaker">{name}</bdi> <bdi>{line.text}</bdi>
      </blockquote>
      <Button
        icon="flag"
        label={reported ? "Reported" : "Report it"}
        disabled={busy || reported}
        onClick={() => run(report)}
      />
      <p class="muted small" role="status">
        {reported
          ? "Thank you. An organiser can now read it."
          : "An organiser sees the message, and that you reported it."}
      </p>
      <Button icon="mute" label="Mute this player" disabled={busy} onClick={() => run(mute)} />
      <p class="muted small">You stop seeing their messages in every game. They are not told.</p>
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
    <Dialog title="Muted players" onClose={onClose}>
      {players.length === 0 && <p class="muted">You have not muted anyone.</p>}
      {players.map((one) => (
        <div key={one.id} class="row spread">
          <bdi class="speaker">{nameOf(one)}</bdi>
          <button
            aria-label={`Unmute ${nameOf(one)}`}
            disabled={busy}
            onClick={() => run(() => unmute(one))}
          >
            Unmute
          </button>
        </div>
      ))}
      <Fault>{error}</Fault>
    </Dialog>
  );
}
