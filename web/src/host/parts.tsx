/** What the organiser's screens share. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { get } from "../net/api";
import { type Polled, usePolled } from "../net/usePolled";
import { Field, useTask } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { Fault } from "../ui/messages";
import { Link } from "../ui/router";
import { explain } from "../ui/words";
import type { Group } from "./types";

/** The gap between readings of what changes with no notice, such as who is online. */
export const POLL_EVERY = 3000;

export const useGroups = () => usePolled<{ groups: Group[] }>("/groups", POLL_EVERY);

/** Says that a reading has not come yet, or why it failed. */
export function Reading({ of: { value, fault } }: { of: { value?: unknown; fault?: unknown } }) {
  if (fault) return <Fault>{explain(fault)}</Fault>;
  return value ? null : <p class="muted">{t("looking")}</p>;
}

type Pages<T> = Polled<{ items: T[]; next: string | null }> & { more: ComponentChildren };

/** A list that the server gives in pages, under the name `member`. `path` has a query. */
export function usePages<T>(path: string | null, member: string, every = POLL_EVERY): Pages<T> {
  const [wanted, setWanted] = useState({ path, pages: 1 });
  const pages = wanted.path === path ? wanted.pages : 1;
  const list = usePolled(path, every * pages, async (first) => {
    const items: T[] = [];
    let next: string | null = null;
    for (let read = 0; read === 0 || (next && read < pages); read++) {
      const page: { next: string | null } & Record<string, T[]> = await get(
        next ? `${first}&cursor=${encodeURIComponent(next)}` : first,
      );
      items.push(...(page[member] ?? []));
      next = page.next;
    }
    return { items, next };
  });
  const more = list.value?.next && (
    <button class="quiet" onClick={() => setWanted({ path, pages: pages + 1 })}>
      {t("show-more")}
    </button>
  );
  return { ...list, more };
}

export const WayBack = ({ to, label }: { to: string; label: string }) => (
  <Link to={to} class="way-back">
    <Icon name="back" />
    <bdi>{label}</bdi>
  </Link>
);

export type Tab = [to: string, label: string];

export function Tabs({ label, tabs }: { label: string; tabs: (Tab | false)[] }) {
  return (
    <nav class="section-tabs no-print" aria-label={label}>
      {tabs.map(
        (tab) =>
          tab && (
            <Link key={tab[0]} to={tab[0]}>
              {tab[1]}
            </Link>
          ),
      )}
    </nav>
  );
}

export function Rename(props: {
  name: string;
  label?: string;
  save: (name: string) => Promise<unknown>;
}) {
  const [typed, setTyped] = useState<string>();
  const { busy, error, submit } = useTask();
  const name = (typed ?? props.name).trim();
  return (
    <>
      <form class="row end" onSubmit={submit(() => props.save(name))}>
        <Field
          label={props.label ?? t("person-name")}
          value={typed ?? props.name}
          onChange={setTyped}
          required
        />
        <button disabled={busy || name === props.name}>{t("rename")}</button>
      </form>
      <Fault>{error}</Fault>
    </>
  );
}

interface SwitchProps {
  label: string;
  hint: string;
  value: boolean;
  save: (on: boolean) => Promise<unknown>;
}

/** A choice that is saved at once. It shows what the server has, never what was only asked for. */
export function Switch({ label, hint, value, save }: SwitchProps) {
  const { busy, error, run } = useTask();
  return (
    <div>
      <div class="row spread">
        <span class="what">
          <strong>{label}</strong>
          <span class="muted small">{hint}</span>
        </span>
        <button
          class="switch"
          role="switch"
          aria-label={label}
          aria-checked={value}
          aria-busy={busy}
          onClick={() => run(() => save(!value))}
        >
          {busy ? "…" : value ? t("host-on") : t("host-off")}
        </button>
      </div>
      <Fault>{error}</Fault>
    </div>
  );
}
