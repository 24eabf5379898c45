/** Carrying on an event from FIDE's report file. */
import { useState } from "preact/hooks";
import { KINDS } from "../../game/kinds";
import { t } from "../../i18n/messages";
import { useCreation } from "../../net/useCreation";
import { Dialog } from "../../ui/Dialog";
import { OpenFile } from "../../ui/files";
import { Check, Field, useTask } from "../../ui/forms";
import { Fault } from "../../ui/messages";
import { Link } from "../../ui/router";
import { explain } from "../../ui/words";
import type { Settings } from "../types";
import { useGroupChoice } from "./useGroupChoice";

interface Imported {
  id: string;
  round: number;
  size: number;
  matched: number;
  warning: string | null;
}

function Outcome({ imported: { id, round, size, matched, warning } }: { imported: Imported }) {
  return (
    <>
      <ul>
        <li>{t("manage-imported-rounds", { count: round })}</li>
        <li>{t("manage-imported-matched", { count: matched })}</li>
        <li>{t("manage-imported-unmatched", { count: size - matched })}</li>
      </ul>
      {warning && <p class="note">{explain(warning)}</p>}
      <Link to={`/t/${id}`} class="button primary large">
        {t("manage-imported-open")}
      </Link>
    </>
  );
}

function ImportForm({ trf, onDone }: { trf: string; onDone: (imported: Imported) => void }) {
  const chess = KINDS.chess?.duel;
  const [options, setOptions] = useState<Settings["options"]>(chess?.usual ?? {});
  const [rounds, setRounds] = useState("");
  const [real, setReal] = useState(false);
  const [rated, setRated] = useState(false);
  const { group, field } = useGroupChoice();
  const { busy, error, submit } = useTask();
  const create = useCreation();
  const send = async () => {
    const body = { trf, options, real, rated, group, rounds: Number(rounds) || undefined };
    onDone(await create<Imported>("/tournament-imports", body));
  };
  return (
    <form class="stack" onSubmit={submit(send)}>
      <p class="muted">{t("manage-import-text")}</p>
      {field}
      <Field
        label={t("manage-import-rounds")}
        type="number"
        min={1}
        max={99}
        placeholder={t("manage-import-as-file")}
        value={rounds}
        onChange={setRounds}
      />
      {chess && <chess.Fields value={options} onChange={setOptions} />}
      <Check label={t("manage-import-real")} value={real} onChange={setReal} />
      <Check label={t("manage-import-rated")} value={rated} onChange={setRated} />
      <Fault>{error}</Fault>
      <button class="primary large" disabled={busy}>
        {t("manage-import")}
      </button>
    </form>
  );
}

export function ImportTrf() {
  const [trf, setTrf] = useState<string>();
  const [imported, setImported] = useState<Imported>();
  const close = () => {
    setTrf(undefined);
    setImported(undefined);
  };
  return (
    <>
      <OpenFile label={t("manage-import-file")} onText={setTrf} />
      {trf && (
        <Dialog
          title={imported ? t("manage-imported") : t("manage-import-title")}
          onClose={close}
          sticky
        >
          {imported ? (
            <Outcome imported={imported} />
          ) : (
            <ImportForm trf={trf} onDone={setImported} />
          )}
        </Dialog>
      )}
    </>
  );
}
