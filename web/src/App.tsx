import { useErrorBoundary, useState } from "preact/hooks";
import { CardNotice } from "./account/card";
import { LanguageChoice } from "./account/LanguageChoice";
import { NewCode } from "./account/NewCode";
import { PlayerDialog } from "./account/PlayerDialog";
import { Refusal } from "./account/Refusal";
import { SignInGate } from "./account/SignUp";
import { GamePage } from "./game/GamePage";
import { Notices } from "./game/Notices";
import { Home } from "./home/Home";
import { Claim, claim } from "./host/Claim";
import { rich, t } from "./i18n/messages";
import { InLesson } from "./lessons/InLesson";
import { profile, useOrganises } from "./net/me";
import { outbox, ownUnsent } from "./net/outbox";
import { player } from "./net/players";
import { link, server, storageDown } from "./net/socket";
import { Confirmations } from "./ui/confirm";
import { Icon, IconButton } from "./ui/Icon";
import { language } from "./ui/language";
import { lazy } from "./ui/lazy";
import { Messages, Problem } from "./ui/messages";
import { dark, soundOn, toggleTheme } from "./ui/preferences";
import { Link, path } from "./ui/router";
import { useStore } from "./ui/store";

const About = lazy(() => import("./About"), "About");
const Analysis = lazy(() => import("./analysis/Analysis"), "Analysis");
const StudyBoard = lazy(() => import("./analysis/StudyBoard"), "StudyBoard");
const ConnectBot = lazy(() => import("./bots/ConnectBot"), "ConnectBot");
const PlayerPage = lazy(() => import("./home/PlayerPage"), "PlayerPage");
const HomeworkScreen = lazy(() => import("./homework/HomeworkScreen"), "HomeworkScreen");
const Console = lazy(() => import("./host/Console"), "Console");
const GroupPage = lazy(() => import("./host/GroupPage"), "GroupPage");
const Following = lazy(() => import("./lessons/Following"), "Following");
const Teaching = lazy(() => import("./lessons/Teaching"), "Teaching");
const PositionPage = lazy(() => import("./positions/PositionPage"), "PositionPage");
const Editor = lazy(() => import("./snakes/Editor"), "Editor");
const Studies = lazy(() => import("./studies/Studies"), "Studies");
const TournamentPrintout = lazy(
  () => import("./tournaments/display/Printouts"),
  "TournamentPrintout",
);
const Tournaments = lazy(() => import("./tournaments/screens/Tournaments"), "Tournaments");
const PrintedBoard = lazy(() => import("./snakes/PrintedBoard"), "PrintedBoard");
const Projector = lazy(() => import("./tournaments/display/Projector"), "Projector");
const NewTournament = lazy(() => import("./tournaments/manage/NewTournament"), "NewTournament");
const TournamentPage = lazy(() => import("./tournaments/screens/TournamentPage"), "TournamentPage");

/** src/server/page/page.c serves the page at these same paths. */
function Screen({ at }: { at: string }) {
  const [, section, id, more, what, rest] = at.split("/");
  const [fault] = useErrorBoundary() as [unknown, unknown];
  const me = useStore(player);
  const closed = useStore(server)?.join_code && !me;
  const secret = useStore(claim);
  if (fault) return <Problem title={t("page-broken")}>{t("page-broken-advice")}</Problem>;
  if (at === "/about") return <About />;
  if (at === "/host" && secret) return <Claim secret={secret} />;
  if (closed) return <SignInGate />;
  if (at === "/") return <Home />;
  if (at === "/bots") return <ConnectBot />;
  if (at === "/position") return <PositionPage />;
  if (at === "/editor") return <Editor />;
  if (at === "/editor/print") return <PrintedBoard />;
  if (at === "/tournaments") return <Tournaments key={me?.id} />;
  if (at === "/tournaments/new") return <NewTournament key={me?.id} />;
  if (section === "t" && id && !more) return <TournamentPage id={id} />;
  if (section === "t" && id && more === "projector" && !what) return <Projector id={id} />;
  if (section === "t" && id && more === "print" && what && !rest)
    return <TournamentPrintout id={id} what={what} />;
  if (section === "host") return <Console at={at} key={me?.id} />;
  if (section === "lesson" && id && !more) return <Following group={id} />;
  if (section === "groups" && id && more === "lesson") return <Teaching group={id} key={me?.id} />;
  if (section === "groups" && id) return <GroupPage id={id} section={more} key={me?.id} />;
  if (section === "g" && id && !more) return <GamePage id={id} key={me?.id} />;
  if (section === "g" && id && more === "print" && !what)
    return <PrintedBoard gameId={id} key={me?.id} />;
  if (section === "players" && id && !more) return <PlayerPage who={id} key={me?.id} />;
  if (at === "/studies") return <Studies />;
  if (section === "studies" && id && !what) return <StudyBoard id={id} chapter={more} />;
  if (section === "homework" && !rest) return <HomeworkScreen at={at} key={me?.id} />;
  if (section === "analysis" && !more) return <Analysis gameId={id} />;
  return <Problem title={t("page-missing")}>{t("page-missing-advice")}</Problem>;
}

function Header() {
  const me = useStore(player);
  const sound = useStore(soundOn);
  const isDark = useStore(dark);
  const organises = useOrganises();
  const inGroup = !!useStore(profile)?.groups.length;
  const [switching, setSwitching] = useState(false);
  return (
    <header class="masthead">
      <Link to="/" class="brand">
        <img src="/icon.svg" alt="" width={28} height={28} />
        <span>Plyboard</span>
      </Link>
      <nav aria-label={t("header-tools")}>
        {(organises || inGroup) && <Link to="/tournaments">{t("header-tournaments")}</Link>}
        <Link to="/analysis">{t("header-analysis")}</Link>
        <Link to="/studies">{t("study-list")}</Link>
        <Link to="/position">{t("position-editor")}</Link>
        {organises && <Link to="/host">{t("header-organise")}</Link>}
      </nav>
      <IconButton
        icon={sound ? "sound" : "mute"}
        label={sound ? t("header-sound-off") : t("header-sound-on")}
        onClick={() => soundOn.set(!sound)}
      />
      <IconButton
        icon={isDark ? "sun" : "moon"}
        label={isDark ? t("header-light") : t("header-dark")}
        onClick={toggleTheme}
      />
      <LanguageChoice />
      <Notices />
      <button class="who" onClick={() => setSwitching(true)} aria-haspopup="dialog">
        <Icon name="person" />
        <bdi>{me?.name ?? t("sign-in")}</bdi>
      </button>
      {switching && <PlayerDialog onClose={() => setSwitching(false)} />}
    </header>
  );
}

function Trouble() {
  const lost = useStore(link) === "lost";
  const down = useStore(storageDown);
  const at = useStore(path);
  useStore(outbox);
  const unsent = ownUnsent().find(({ late, gameId }) => late && at !== `/g/${gameId}`);
  return (
    <div class="trouble" role="status">
      {lost && <p>{t("trouble-reconnecting")}</p>}
      {down && !lost && <p>{t("trouble-storage")}</p>}
      {unsent && (
        <p>
          {rich("trouble-unsent", {
            game: <Link to={`/g/${unsent.gameId}`}>{t("trouble-unsent-game")}</Link>,
          })}
        </p>
      )}
    </div>
  );
}

export function App() {
  useStore(language);
  const at = useStore(path).replace(/(.)\/$/, "$1");
  return (
    <>
      <Header />
      <main tabIndex={-1}>
        <Trouble />
        <Refusal />
        <CardNotice />
        <InLesson />
        <Screen at={at} key={at} />
        <NewCode />
        <Confirmations />
        <Messages />
      </main>
    </>
  );
}
