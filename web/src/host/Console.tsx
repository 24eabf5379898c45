/** The screens at /host, for organisers and hosts. */
import type { FunctionComponent } from "preact";
import { SignInForms } from "../account/SignUp";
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
  title: string;
  Content: FunctionComponent;
  hostsOnly?: true;
}

const REPORTS = "/host/reports";
const REPORTS_POLL_EVERY = 10_000;

const SECTIONS: Section[] = [
  { to: "/host", title: "Groups", Content: Groups },
  { to: "/host/players", title: "Players", Content: () => <Players /> },
  {
    to: REPORTS,
    title: "Reports",
    Content: () => (
      <div class="card">
        <Reports />
      </div>
    ),
  },
  { to: "/host/log", title: "Log", Content: Log },
  { to: "/host/server", title: "Server", Content: Server, hostsOnly: true },
];

const FIRST_HOST =
  "A server that has no host yet prints a link when it starts. Whoever opens that link becomes the host.";

function Frame({ sections, shown }: { sections: Section[]; shown: Section }) {
  useTitle(shown.title);
  const reports = usePolled<{ lines: unknown[] }>(
    shown.to === REPORTS ? null : "/reports",
    REPORTS_POLL_EVERY,
  );
  return (
    <div class="console stack">
      <div class="row spread">
        <h1>Organise</h1>
        <Link to="/tournaments" class="button">
          Tournaments
        </Link>
      </div>
      <Tabs label="Organise" tabs={sections.map(({ to, title }) => [to, title])} />
      {!!reports.value?.lines.length && (
        <p class="note">
          <Link to={REPORTS}>Reported messages are waiting for you.</Link>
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
        <h1>Sign in to organise</h1>
        <p class="muted">{FIRST_HOST}</p>
        <SignInForms />
      </section>
    );
  if (!me) return <p class="loading">Looking…</p>;
  if (!organises(me))
    return <Problem title="For organisers">A host can make you an organiser. {FIRST_HOST}</Problem>;
  if (at === "/host/cards") return <Cards />;
  const sections = SECTIONS.filter(({ hostsOnly }) => !hostsOnly || me.role === "host");
  const shown = sections.find(({ to }) => to === at);
  if (!shown) return <Problem title="No such page">Check the address.</Problem>;
  return <Frame sections={sections} shown={shown} />;
}
