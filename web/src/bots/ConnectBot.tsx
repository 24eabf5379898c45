/** A player for a bot of one's own, and its API token. */
import { useState } from "preact/hooks";
import { refuseCode } from "../account/code";
import { enrol } from "../account/signIn";
import { NameFields, useSignUp } from "../account/SignUp";
import { rich, t } from "../i18n/messages";
import { call, post } from "../net/api";
import type { Account } from "../net/players";
import { CopyField } from "../ui/files";
import { Field, useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { useTitle } from "../ui/router";

// eslint-disable-next-line page/no-loose-text -- only the API shows it
const DEVICE = "Bot";

const markAsBot = ({ token }: Account) => call("POST", "/api/bot/account/upgrade", { token });

function Token({ bot }: { bot: Account }) {
  return (
    <>
      <p>{rich("bots-token-warning", { name: <bdi>{bot.name}</bdi> })}</p>
      <CopyField label={t("bots-token")} value={bot.token} />
      <p>{rich("bots-config", { file: <code>config.yml</code> })}</p>
      <pre class="config">{`token: "${bot.token}"\nurl: "${location.origin}/"`}</pre>
      <p class="muted">{t("bots-listed")}</p>
      {bot.code && (
        <>
          <p class="muted">{t("bots-note-code")}</p>
          <p class="code">{bot.code}</p>
        </>
      )}
    </>
  );
}

export function ConnectBot() {
  const signUp = useSignUp();
  const [code, setCode] = useState("");
  const [bot, setBot] = useState<Account>();
  const { error, submit } = useTask();
  useTitle(t("bots-connect"));
  const create = async () => {
    refuseCode(signUp.name);
    const made = await enrol(signUp.name, signUp.joinCode.trim(), DEVICE);
    // The token is shown whatever happens next, as it cannot be had again.
    await markAsBot(made).finally(() => setBot(made));
  };
  const renew = async () => setBot(await post<Account>("/sessions", { code, device: DEVICE }));
  return (
    <section class="card narrow stack connect">
      <h1>{t("bots-connect")}</h1>
      {bot ? (
        <Token bot={bot} />
      ) : (
        <>
          <p class="muted">{t("bots-summary")}</p>
          <form class="stack" onSubmit={submit(create)}>
            <NameFields signUp={signUp} label={t("bots-name")} />
            <button class="primary large">{t("bots-make")}</button>
          </form>
          <details>
            <summary>{t("bots-another")}</summary>
            <form class="row end" onSubmit={submit(renew)}>
              <Field label={t("bots-code")} value={code} onChange={setCode} required />
              <button>{t("bots-make-another")}</button>
            </form>
          </details>
        </>
      )}
      <Fault>{error}</Fault>
    </section>
  );
}
