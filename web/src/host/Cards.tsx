/** Sign-in cards. The server shows a code only once, so the tab keeps them until they are printed. */
import { cardLink } from "../account/card";
import { player } from "../net/players";
import { server } from "../net/socket";
import { confirm } from "../ui/confirm";
import { Link, navigate } from "../ui/router";
import { Printout } from "../ui/print";
import { forOthers, isLocalOnly, QrCode } from "../ui/share";
import { stored, useStore } from "../ui/store";
import { count } from "../ui/words";
import type { Codes } from "./types";

interface Card {
  id: string;
  name: string;
  code: string;
}

const kept = stored<{ owner: string; back: string; cards: Card[] } | null>("cards", null, "tab");

function keep(cards: Card[], back = kept.value?.back ?? "/host") {
  const owner = player.value?.id;
  kept.set(owner && cards.length > 0 ? { owner, back, cards } : null);
}

const forgetOthers = () => {
  if (kept.value?.owner !== player.value?.id) kept.set(null);
};
player.subscribe(forgetOthers);
forgetOthers();

const others = (ids: string[]) => kept.value?.cards.filter(({ id }) => !ids.includes(id)) ?? [];

/** Adds the cards that `request` gives, unless someone else has signed in meanwhile, and shows them. */
export async function showCards(request: Promise<Codes>, back: string) {
  const owner = player.value?.id;
  const cards = (await request).players.flatMap(({ id, name, code }) =>
    code ? [{ id, name, code }] : [],
  );
  if (player.value?.id !== owner) return;
  if (cards.length === 0) throw new Error("there is nobody to make a card for");
  keep([...others(cards.map(({ id }) => id)), ...cards], back);
  navigate("/host/cards");
}

export const dropCard = (id: string) => keep(others([id]));

export const renameCard = (id: string, name: string) =>
  keep(kept.value?.cards.map((card) => (card.id === id ? { ...card, name } : card)) ?? []);

export function WaitingCards() {
  const cards = useStore(kept)?.cards;
  return cards ? (
    <p class="note">
      <Link to="/host/cards">Sign-in cards that are waiting to be printed: {cards.length}</Link>
    </p>
  ) : null;
}

export function Cards() {
  const now = useStore(kept);
  const told = useStore(server)?.url;
  if (!now)
    return (
      <p class="empty">
        No cards are waiting to be printed. To make new ones, <Link to="/host">open a group</Link>.
      </p>
    );
  if (!told) return <p class="loading">Looking…</p>;
  const address = forOthers(told);
  const finish = async () => {
    const sure = await confirm({
      title: "Are the cards printed?",
      text: "These codes cannot be shown again. For a card that is lost, you can make a new one.",
      yes: "Put them away",
      cancel: "Not yet",
      holds: { on: kept, test: () => kept.value === now },
    });
    if (!sure) return;
    kept.set(null);
    navigate(now.back, true);
  };
  const tools = (
    <>
      <div class="what cards-heading">
        <h1>{count(now.cards.length, "sign-in card")}</h1>
        <span class="muted small">Print them, cut them out, and give each player their own.</span>
      </div>
      <button onClick={() => void finish()}>Done</button>
    </>
  );
  return (
    <Printout title="Sign-in cards" tools={tools}>
      {isLocalOnly(address) && (
        <p class="note no-print">
          Only this computer can reach the server, so other devices cannot use these cards. Start
          the server again with <code>--listen 0.0.0.0:{location.port || 80}</code>, and reload this
          page before you print.
        </p>
      )}
      <ul class="sign-in-cards">
        {now.cards.map(({ id, name, code }) => (
          <li key={id}>
            <QrCode text={cardLink(address, code)} />
            <div class="what">
              <h2>
                <bdi>{name}</bdi>
              </h2>
              <p class="small">
                Scan this, or go to <strong>{address.replace(/^https:\/\//, "")}</strong> and type:
              </p>
              <p class="code">{code}</p>
              <p class="muted small">Keep this card to yourself.</p>
            </div>
          </li>
        ))}
      </ul>
    </Printout>
  );
}
