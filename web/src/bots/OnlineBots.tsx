/** The bots that can be challenged now. Where there are none, this takes no room. */
import { useEffect, useState } from "preact/hooks";
import { ChessSetup } from "../chess/ChessSetup";
import { t } from "../i18n/messages";
import { get } from "../net/api";
import { player } from "../net/players";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/messages";

interface Bot {
  id: string;
  name: string;
}

const FIRST_SHOWN = 6;
/** No notice tells that a bot has come or gone. */
const LOOK_EVERY = 10_000;

export function OnlineBots({ revision }: { revision: number }) {
  const [bots, setBots] = useState<Bot[]>([]);
  const [all, setAll] = useState(false);
  const [chosen, setChosen] = useState<Bot>();
  useEffect(() => {
    if (revision === 0) return;
    let current = true;
    const look = () => {
      if (document.hidden) return;
      get<{ bots: Bot[] }>("/bots").then(
        (answer) => {
          if (current) setBots(answer.bots.filter(({ id }) => id !== player.value?.id));
        },
        () => undefined, // The old list stays until the next look.
      );
    };
    look();
    const timer = setInterval(look, LOOK_EVERY);
    return () => {
      current = false;
      clearInterval(timer);
    };
  }, [revision]);
  const choose = (bot: Bot) => () => {
    if (player.value) setChosen(bot);
    else toast(t("account-name-needed"));
  };
  const shown = all ? bots : bots.slice(0, FIRST_SHOWN);
  return (
    <>
      {bots.length > 0 && (
        <section class="games bots" aria-label={t("bots-online")}>
          <h2 class="caption">{t("bots-online")}</h2>
          <ul class="card">
            {shown.map((bot) => (
              <li key={bot.id}>
                <span class="avatar">
                  <Icon name="bot" />
                </span>
                <span class="what">
                  <bdi>{bot.name}</bdi>
                </span>
                <button
                  onClick={choose(bot)}
                  aria-label={t("bots-challenge-named", { name: bot.name })}
                >
                  {t("bots-challenge")}
                </button>
              </li>
            ))}
          </ul>
          {shown.length < bots.length && (
            <button class="quiet" onClick={() => setAll(true)}>
              {t("show-more")}
            </button>
          )}
        </section>
      )}
      {chosen && (
        <Dialog
          title={t("bots-challenge-named", { name: chosen.name })}
          onClose={() => setChosen(undefined)}
        >
          <ChessSetup opponents="friend" bot={chosen.id} />
        </Dialog>
      )}
    </>
  );
}
