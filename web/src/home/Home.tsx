import { useRef, useState } from "preact/hooks";
import { NameFields, SharedChoice, useSignUp, useSignUps } from "../account/SignUp";
import { type Opponents, type Kind, KINDS } from "../game/kinds";
import { YourGroups } from "../host/YourGroups";
import { useOrganises } from "../net/me";
import { player } from "../net/players";
import { HomeTournaments } from "../tournaments/screens/lists";
import { Dialog } from "../ui/Dialog";
import { useTask } from "../ui/forms";
import { Button, Icon, type IconName } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { Link } from "../ui/router";
import { useStore } from "../ui/store";
import { OtherGames, OwnGames } from "./GameLists";
import { useRevision } from "./useList";

const WAYS: [Opponents, IconName, string][] = [
  ["friend", "link", "With a friend"],
  ["device", "device", "On this device"],
  ["lobby", "people", "With anyone"],
  ["computer", "bot", "With the computer"],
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
            label={label}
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
  const start = (kind: Kind, opponents: Opponents) =>
    run(async () => {
      await signUp.ensure().catch((fault: unknown) => {
        form.current?.querySelector("input")?.focus();
        throw fault;
      });
      setSetup({ kind, opponents });
    });
  return (
    <div class="home">
      <div class="welcome">
        <div>
          <h1>
            {me ? (
              <>
                Hello, <bdi>{me.name}</bdi>
              </>
            ) : (
              "Pull up a chair"
            )}
          </h1>
          <p class="muted">
            {me
              ? "What shall we play?"
              : open
                ? "Type a name, or your sign-in code if you have one, and pick a game."
                : "Type the sign-in code from your card, and pick a game."}
          </p>
        </div>
        {organises && (
          <Link to="/host" class="button">
            <Icon name="people" />
            Organise
          </Link>
        )}
        {!me && (
          <form ref={form} onSubmit={submit(signUp.create)}>
            <div class="row end">
              <NameFields signUp={signUp} />
              <button>Continue</button>
            </div>
            <Fault>{error}</Fault>
            <SharedChoice />
          </form>
        )}
      </div>
      {me && <HomeTournaments />}
      {me && <OwnGames key={me.id} revision={revision} />}
      <div class="offers">
        {Object.values(KINDS).map((kind) => (
          <GameCard key={kind.title} kind={kind} onStart={(opponents) => start(kind, opponents)} />
        ))}
      </div>
      <YourGroups />
      <OtherGames key={me?.id} revision={revision} />
      <nav class="foot" aria-label="More">
        <Link to="/analysis">Analysis board</Link>
        <Link to="/editor">Board editor</Link>
        <Link to="/bots">Connect a bot</Link>
        <Link to="/about">About</Link>
      </nav>
      {setup && (
        <Dialog title={setup.kind.title} onClose={() => setSetup(undefined)}>
          <setup.kind.Setup opponents={setup.opponents} />
        </Dialog>
      )}
    </div>
  );
}
