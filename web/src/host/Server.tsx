/** The host's settings, and the backup. */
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
  ["chat", "Chat", "Players can write to each other during games."],
  ["engine", "Analysis engine", "Players can ask for best moves, and for reviews of their games."],
  ["sign_ups", "Sign-ups", "Newcomers can make a player themselves. Cards work either way."],
  ["ratings", "Visible ratings", "Players see ratings and ladders. Games count either way."],
] as const;

type Values = Record<(typeof SETTINGS)[number][0], boolean>;

function Settings() {
  const settings = usePolled<Values>("/settings", POLL_EVERY);
  const { value } = settings;
  return (
    <section class="card stack">
      <h2>Settings</h2>
      <Reading of={settings} />
      {value &&
        SETTINGS.map(([key, label, hint]) => (
          <Switch
            key={key}
            label={label}
            hint={hint}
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
      throw new Error("the download broke off. Try again");
    });
    const name = /filename="?([^";]+)/.exec(answer.headers.get("Content-Disposition") ?? "")?.[1];
    download(name ?? "plyboard.db", file);
    if (name?.endsWith("-salvaged.db"))
      throw new Error("the server's database is damaged. This backup has what could be saved");
  };
  return (
    <section class="card stack">
      <h2>Backup</h2>
      <p class="muted">
        One file with every player, game and tournament. It has names and chat in it, so keep it
        somewhere private. Play goes on while it is made.
      </p>
      <Fault>{error}</Fault>
      <Button
        icon="download"
        label={busy ? "Making the backup…" : "Download a backup"}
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
