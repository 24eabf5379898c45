/** Passing words: toasts for everyone, and announcements for screen readers. */
import type { ComponentChildren } from "preact";
import { t } from "../i18n/messages";
import { Link, useTitle } from "./router";
import { Store, useStore } from "./store";
import { explain } from "./words";

const shown = new Store<{ id: number; text: string } | null>(null);
const spoken = new Store<{ id: number; text: string }[]>([]);
let lastId = 0;

export function toast(text: string) {
  const id = ++lastId;
  shown.set({ id, text });
  setTimeout(() => {
    if (shown.value?.id === id) shown.set(null);
  }, 5000);
}

export const clearToast = () => shown.set(null);
export const report = (fault: unknown) => toast(explain(fault));

export function announce(text: string) {
  spoken.set([...spoken.value.slice(-3), { id: ++lastId, text }]);
}

export const clearAnnouncements = () => spoken.set([]);

export function Messages() {
  const now = useStore(shown);
  return (
    <>
      <div class="toast" role="alert">
        {now && <p key={now.id}>{now.text}</p>}
      </div>
      <div class="unseen" aria-live="polite" data-announcer>
        {useStore(spoken).map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}

export function Fault({ children }: { children?: string }) {
  return children ? (
    <p class="fault" role="alert">
      {children}
    </p>
  ) : null;
}

/** A whole screen that says why there is nothing else to show. */
export function Problem({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <section class="card narrow stack">
      <h1>{title}</h1>
      <p class="muted">{children}</p>
      <Link to="/" class="button">
        {t("back-to-start")}
      </Link>
    </section>
  );
}
