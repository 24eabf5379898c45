/** Sign-in cards. The server shows a code only once, so the tab keeps them until they are printed. */
import { cardLink } from "../account/card";
import { rich, t } from "../i18n/messages";
import { player } from "../net/players";
import { server } from "../net/socket";
import { confirm } from "../ui/confirm";
import { Link, navigate } from "../ui/router";
import { Printout } from "../ui/print";
import { forOthers, isLocalOnly, QrCode } from "../ui/share";
import { stored, useStore } from "../ui/store";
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
  if (cards.length === 0) throw new Error(t("host-cards-nobody"));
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
      <Link to="/host/cards">{t("host-cards-waiting", { count: cards.length })}</Link>
    </p>
  ) : null;
}

export function Cards() {
  const now = useStore(kept);
  const told = useStore(server)?.url;
  if (!now)
    return (
      <p class="empty">
        {rich("host-cards-none", { link: <Link to="/host">{t("host-cards-none-link")}</Link> })}
      </p>
    );
  if (!told) return <p class="loading">{t("looking")}</p>;
  const address = forOthers(told);
  const finish = async () => {
    const sure = await confirm({
      title: t("host-cards-done-title"),
      text: t("host-cards-done-text"),
      yes: t("host-cards-done-yes"),
      cancel: t("host-cards-not-yet"),
      holds: { on: kept, test: () => kept.value === now },
    });
    if (!sure) return;
    kept.set(null);
    navigate(now.back, true);
  };
  const tools = (
    <>
      <div class="what cards-heading">
        <h1>{t("host-cards-count", { count: now.cards.length })}</h1>
        <span class="muted small">{t("host-cards-help")}</span>
      </div>
      <button onClick={() => void finish()}>{t("done")}</button>
    </>
  );
  return (
    <Printout title={t("host-cards")} tools={tools}>
      {isLocalOnly(address) && (
        <p class="note no-print">
          {rich("host-cards-local", {
            option: <code dir="ltr">{`--listen 0.0.0.0:${location.port || 80}`}</code>,
          })}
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
                {rich("host-card-scan", {
                  address: <strong dir="ltr">{address.replace(/^https:\/\//, "")}</strong>,
                })}
              </p>
              <p class="code">
                <bdi dir="ltr">{code}</bdi>
              </p>
              <p class="muted small">{t("host-card-keep")}</p>
            </div>
          </li>
        ))}
      </ul>
    </Printout>
  );
}
