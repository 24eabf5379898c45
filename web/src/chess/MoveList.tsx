import { t } from "../i18n/messages";
import { moveNumber, turnOf } from "./fen";
import type { Ply } from "./history";
import { useCurrentInView } from "./moves";

interface Props {
  plies: Ply[];
  at: number;
  onGo: (ply: number) => void;
}

export function MoveList({ plies, at, onGo }: Props) {
  const list = useCurrentInView(at);
  const start = plies[0]?.fen ?? "";
  const skipped = turnOf(start) === "b" ? 1 : 0;
  const rows = plies.length > 1 ? Math.ceil((plies.length - 1 + skipped) / 2) : 0;
  const move = (index: number) => {
    const ply = plies[index];
    if (!ply || index === 0) return <span class="gap">{ply && "…"}</span>;
    return (
      <button tabIndex={-1} aria-current={index === at} onClick={() => onGo(index)}>
        {ply.san}
      </button>
    );
  };
  return (
    <div ref={list} class="moves" role="group" dir="ltr" aria-label={t("chess-moves")} tabIndex={0}>
      {rows === 0 && <p class="muted">{t("chess-no-moves")}</p>}
      {Array.from({ length: rows }, (_, row) => (
        <div key={row}>
          <span class="number">{moveNumber(start) + row}</span>
          {move(2 * row + 1 - skipped)}
          {move(2 * row + 2 - skipped)}
        </div>
      ))}
    </div>
  );
}
