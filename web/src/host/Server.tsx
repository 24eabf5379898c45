/** The host's settings, and the backup. */
import { t } from "../i18n/messages";
import { call, post } from "../net/api";
import { usePolled } from "../net/usePolled";
import { download } from "../ui/files";
import { useTask } from "../ui/forms";
import { Button } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { POLL_EVERY, Reading, Switch } from "./parts";

/** The server copies the whole database before it sends the first byte. */
const BACKUP_DEADLINE = 10 * 60_000;

const SETTINGS = [
  ["chat", "chat", "host-chat-hint"],
  ["analysis", "host-engine", "host-engine-hint"],
  ["sign_ups", "host-sign-ups", "host-sign-ups-hint"],
  ["ratings", "host-ratings", "host-ratings-hint"],
] as const;

type Values = Record<(typeof SETTINGS)[number][0], boolean>;

function Settings() {
  const settings = usePolled<Values>("/settings", POLL_EVERY);
  const { value } = settings;
  return (
    <section class="card stack">
      <h2>{t("host-settings")}</h2>
      <Reading of={settings} />
      {value &&
        SETTINGS.map(([key, label, hint]) => (
          <Switch
            key={key}
            label={t(label)}
            hint={t(hint)}
            value={value[key]}
            save={(on) => post<Values>("/settings", { [key]: on }).then(settings.show)}
          />
        ))}
    </section>
  );
}

function Backup() {
  const { busy, error, run } = useTask();
  const save = async () => {
    const answer = await call("GET", "/v1/backup", { deadline: BACKUP_DEADLINE });
    const file = await answer.blob().catch(() => {
      throw new Error(t("host-backup-broke-off"));
    });
    const name = /filename="?([^";]+)/.exec(answer.headers.get("Content-Disposition") ?? "")?.[1];
    download(name ?? "plyboard.db", file);
    if (name?.endsWith("-salvaged.db")) throw new Error(t("host-backup-salvaged"));
  };
  return (
    <section class="card stack">
      <h2>{t("host-backup")}</h2>
      <p class="muted">{t("host-backup-text")}</p>
      <Fault>{error}</Fault>
      <Button
        icon="download"
        label={busy ? t("host-backup-making") : t("host-backup-download")}
        disabled={busy}
        onClick={() => run(save)}
      />
    </section>
  );
}

export const Server = () => (
  <div class="halves">
    <Settings />
    <Backup />
  </div>
);
