import { useRef, useState } from "preact/hooks";
import { type Company, type Kind, KINDS } from "../game/kinds";
import { player } from "../net/players";
import { server } from "../net/socket";
import { Dialog } from "../ui/Dialog";
import { useTask } from "../ui/forms";
import { Button, type IconName } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { Link } from "../ui/router";
import { useStore } from "../ui/store";
import { GameLists } from "./GameLists";
import { MEMBERS_ONLY, NameFields, useSignUp } from "./SignUp";

const WAYS: [Company, IconName, string][] = [
  ["friend", "link", "With a friend"],
  ["device", "device", "On this device"],
  ["lobby", "people", "With anyone"],
  ["computer", "bot", "With the computer"],
];

function GameCard({ kind, onStart }: { kind: Kind; onStart: (company: Company) => void }) {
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
        {WAYS.map(([company, icon, label], index) => (
          <Button
            key={company}
            class={index === 0 ? "primary" : undefined}
            icon={icon}
            label={label}
            onClick={() => onStart(company)}
          />
        ))}
      </div>
    </section>
  );
}

export function Home() {
  const me = useStore(player);
  const closed = useStore(server)?.join_code && !me;
  const signUp = useSignUp();
  const { error, run, submit } = useTask();
  const form = useRef<HTMLFormElement>(null);
  const [setup, setSetup] = useState<{ kind: Kind; company: Company }>();
  const start = (kind: Kind, company: Company) =>
    run(async () => {
      await signUp.ensure().catch((fault: unknown) => {
        form.current?.querySelector("input")?.focus();
        throw fault;
      });
      setSetup({ kind, company });
    });
  const howToJoin = useStore(server)?.join_code
    ? MEMBERS_ONLY
    : "Type a name and pick a game. There is no password.";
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
          <p class="muted">{me ? "What shall we play?" : howToJoin}</p>
        </div>
        {!me && (
          <form ref={form} onSubmit={submit(signUp.create)}>
            <div class="row end">
              <NameFields signUp={signUp} />
              <button>Continue</button>
            </div>
            <Fault>{error}</Fault>
          </form>
        )}
      </div>
      <div class="offers">
        {Object.values(KINDS).map((kind) => (
          <GameCard key={kind.title} kind={kind} onStart={(company) => start(kind, company)} />
        ))}
      </div>
      {!closed && <GameLists key={me?.id} signedIn={!!me} />}
      <nav class="foot" aria-label="More">
        <Link to="/analysis">Analysis board</Link>
        <Link to="/editor">Board editor</Link>
        <Link to="/bots">Connect a bot</Link>
        <Link to="/about">About</Link>
      </nav>
      {setup && (
        <Dialog title={setup.kind.title} onClose={() => setSetup(undefined)}>
          <setup.kind.Setup company={setup.company} />
        </Dialog>
      )}
    </div>
  );
}
