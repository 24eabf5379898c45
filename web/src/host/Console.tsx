/** The screens at /host, for organisers and hosts. */
import type { FunctionComponent } from "preact";
import { SignInForms } from "../account/SignUp";
import { type LabelId, t } from "../i18n/messages";
import { Reports } from "../moderation/Oversight";
import { organises, profile } from "../net/me";
import { player } from "../net/players";
import { usePolled } from "../net/usePolled";
import { Problem } from "../ui/messages";
import { Link, useTitle } from "../ui/router";
import { useStore } from "../ui/store";
import { Cards, WaitingCards } from "./Cards";
import { Groups } from "./Groups";
import { Log } from "./Log";
import { Tabs } from "./parts";
import { Players } from "./Players";
import { Server } from "./Server";

interface Section {
  to: string;
  title: LabelId;
  Content: FunctionComponent;
  hostsOnly?: true;
}

const REPORTS = "/host/reports";
const REPORTS_POLL_EVERY = 10_000;

const SECTIONS: Section[] = [
  { to: "/host", title: "host-groups", Content: Groups },
  { to: "/host/players", title: "host-players", Content: () => <Players /> },
  {
    to: REPORTS,
    title: "host-reports",
    Content: () => (
      <div class="card">
        <Reports />
      </div>
    ),
  },
  { to: "/host/log", title: "host-log", Content: Log },
  { to: "/host/server", title: "host-server", Content: Server, hostsOnly: true },
];

function Frame({ sections, shown }: { sections: Section[]; shown: Section }) {
  useTitle(t(shown.title));
  const reports = usePolled<{ lines: unknown[] }>(
    shown.to === REPORTS ? null : "/reports",
    REPORTS_POLL_EVERY,
  );
  return (
    <div class="console stack">
      <div class="row spread">
        <h1>{t("header-organise")}</h1>
        <Link to="/tournaments" class="button">
          {t("header-tournaments")}
        </Link>
      </div>
      <Tabs label={t("header-organise")} tabs={sections.map(({ to, title }) => [to, t(title)])} />
      {!!reports.value?.lines.length && (
        <p class="note">
          <Link to={REPORTS}>{t("host-reports-waiting")}</Link>
        </p>
      )}
      <WaitingCards />
      <shown.Content />
    </div>
  );
}

export function Console({ at }: { at: string }) {
  const [signedIn, me] = [useStore(player), useStore(profile)];
  if (!signedIn)
    return (
      <section class="card narrow stack">
        <h1>{t("host-sign-in-to-organise")}</h1>
        <p class="muted">{t("host-first-host")}</p>
        <SignInForms />
      </section>
    );
  if (!me) return <p class="loading">{t("looking")}</p>;
  if (!organises(me))
    return (
      <Problem title={t("host-for-organisers")}>
        {t("host-can-make-organiser")} {t("host-first-host")}
      </Problem>
    );
  if (at === "/host/cards") return <Cards />;
  const sections = SECTIONS.filter(({ hostsOnly }) => !hostsOnly || me.role === "host");
  const shown = sections.find(({ to }) => to === at);
  if (!shown) return <Problem title={t("page-missing")}>{t("page-missing-advice")}</Problem>;
  return <Frame sections={sections} shown={shown} />;
}
