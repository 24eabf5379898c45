/** What can be done with any position. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { SignInForms } from "../account/SignUp";
import { ChessSetup } from "../chess/ChessSetup";
import { t } from "../i18n/messages";
import { GiveToClass } from "../lessons/GiveToClass";
import { player } from "../net/players";
import { server } from "../net/socket";
import { Dialog } from "../ui/Dialog";
import { Button } from "../ui/Icon";
import { navigate } from "../ui/router";
import { Share } from "../ui/share";
import { useStore } from "../ui/store";
import { type Linked, linkTo } from "./links";

interface Props extends Linked {
  fen: string;
  /** The screen that this is. */
  without?: "analyse" | "edit";
  /** A position that is over cannot be played, and a faulty one has only its link. */
  state?: "over" | "faulty";
  children?: ComponentChildren;
}

export function PositionActions({ without, state, children, ...position }: Props) {
  const [dialog, setDialog] = useState<"friend" | "computer" | "link">();
  const me = useStore(player);
  const origin = useStore(server)?.url ?? location.origin;
  const close = () => setDialog(undefined);
  return (
    <div class="position-actions">
      <Button
        icon="bot"
        label={t("position-play-computer")}
        disabled={!!state}
        onClick={() => setDialog("computer")}
      />
      <Button
        icon="people"
        label={t("position-play-friend")}
        disabled={!!state}
        onClick={() => setDialog("friend")}
      />
      {without !== "analyse" && (
        <GiveToClass fen={position.fen} variant={position.variant} disabled={!!state} />
      )}
      {without !== "analyse" && (
        <Button
          icon="search"
          label={t("chess-analyse")}
          disabled={state === "faulty"}
          onClick={() => navigate(linkTo("analysis", position))}
        />
      )}
      {without !== "edit" && (
        <Button
          icon="pencil"
          label={t("position-edit")}
          onClick={() => navigate(linkTo("position", position))}
        />
      )}
      <Button icon="link" label={t("position-link")} onClick={() => setDialog("link")} />
      {children}
      {dialog === "link" && (
        <Dialog title={t("position-link")} onClose={close}>
          <Share label={t("position-link")} url={origin + linkTo("position", position)} />
        </Dialog>
      )}
      {dialog && dialog !== "link" && (
        <Dialog title={t(`position-play-${dialog}`)} onClose={close}>
          {me ? <ChessSetup opponents={dialog} start={position} /> : <SignInForms />}
        </Dialog>
      )}
    </div>
  );
}
