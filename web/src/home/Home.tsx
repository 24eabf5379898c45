import { useRef, useState } from "preact/hooks";
import { NameFields, SharedChoice, useSignUp, useSignUps } from "../account/SignUp";
import { type Opponents, type Kind, KINDS } from "../game/kinds";
import { HomeHomework } from "../homework/Rows";
import { YourGroups } from "../host/YourGroups";
import { type LabelId, rich, t } from "../i18n/messages";
import { useOrganises } from "../net/me";
import { player } from "../net/players";
import { HomeTournaments } from "../tournaments/screens/lists";
import { Dialog } from "../ui/Dialog";
import { useTask } from "../ui/forms";
import { Button, Icon, type IconName } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { Link } from "../ui/router";
import { useStore } from "../ui/store";
import { Beginners } from "./Beginners";
import { OtherGames, OwnGames } from "./GameLists";
import { useRevision } from "./useList";

const WAYS: [Opponents, IconName, LabelId][] = [
  ["friend", "link", "home-with-friend"],
  ["device", "device", "home-on-device"],
  ["lobby", "people", "home-with-anyone"],
  ["computer", "bot", "home-with-computer"],
];

const TEACHING: [string, IconName, LabelId][] = [
  ["/host", "people", "header-organise"],
  ["/studies", "list", "study-list"],
  ["/position", "pencil", "position-editor"],
];

function GameCard({ kind, onStart }: { kind: Kind; onStart: (opponents: Opponents) => void }) {
  return (
    <section class="card offer" aria-label={kind.title}>
      <div class="cover" aria-hidden="true">
        <kind.Cover />
      </div>
      <div class="pitch">
        <h2>{kind.title}</h2>
        <p class="muted">{kind.blurb}</p>
      </div>
      <div class="ways">
        {WAYS.map(([opponents, icon, label], index) => (
          <Button
            key={opponents}
            class={index === 0 ? "primary" : undefined}
            icon={icon}
            label={t(label)}
            onClick={() => onStart(opponents)}
          />
        ))}
      </div>
    </section>
  );
}

export function Home() {
  const me = useStore(player);
  const organises = useOrganises();
  const revision = useRevision();
  const open = useSignUps();
  const signUp = useSignUp();
  const { error, run, submit } = useTask();
  const form = useRef<HTMLFormElement>(null);
  const [setup, setSetup] = useState<{ kind: Kind; opponents: Opponents }>();
  const asPlayer = (then: () => void) =>
    run(async () => {
      await signUp.ensure().catch((fault: unknown) => {
        form.current?.querySelector("input")?.focus();
        throw fault;
      });
      then();
    });
  return (
    <div class="home">
      <div class="welcome">
        <div>
          <h1>{me ? rich("home-hello", { name: <bdi>{me.name}</bdi> }) : t("home-welcome")}</h1>
          <p class="muted">
            {me ? t("home-ask") : open ? t("home-type-name") : t("home-type-code")}
          </p>
        </div>
        {organises && (
          <div class="row wrap">
            {TEACHING.map(([to, icon, label]) => (
              <Link key={to} to={to} class="button">
                <Icon name={icon} />
                {t(label)}
              </Link>
            ))}
          </div>
        )}
        {!me && (
          <form ref={form} onSubmit={submit(signUp.create)}>
            <div class="row end">
              <NameFields signUp={signUp} />
              <button>{t("home-continue")}</button>
            </div>
            <Fault>{error}</Fault>
            <SharedChoice />
          </form>
        )}
      </div>
      {me && <HomeHomework key={`homework ${me.id}`} />}
      {me && <HomeTournaments />}
      {me && <OwnGames key={me.id} revision={revision} />}
      <div class="offers">
        {Object.values(KINDS).map((kind) => (
          <GameCard
            key={kind.title}
            kind={kind}
            onStart={(opponents) => asPlayer(() => setSetup({ kind, opponents }))}
          />
        ))}
      </div>
      <YourGroups />
      <Beginners asPlayer={asPlayer} />
      <OtherGames key={me?.id} revision={revision} />
      <nav class="foot" aria-label={t("home-more")}>
        <Link to="/analysis">{t("home-analysis")}</Link>
        <Link to="/position">{t("position-editor")}</Link>
        <Link to="/studies">{t("study-list")}</Link>
        <Link to="/editor">{t("header-editor")}</Link>
        <Link to="/bots">{t("bots-connect")}</Link>
        <Link to="/about">{t("about")}</Link>
      </nav>
      {setup && (
        <Dialog title={setup.kind.title} onClose={() => setSetup(undefined)}>
          <setup.kind.Setup opponents={setup.opponents} />
        </Dialog>
      )}
    </div>
  );
}
