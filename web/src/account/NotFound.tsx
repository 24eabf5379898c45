import type { ComponentChildren } from "preact";
import { t } from "../i18n/messages";
import { player } from "../net/players";
import { Problem } from "../ui/messages";
import { useStore } from "../ui/store";
import { CodeForm, SharedChoice } from "./SignUp";

/** The server says the same of what a closed group hides, so signing in may be all that it takes. */
export function NotFound({ title, children }: { title: string; children: ComponentChildren }) {
  const signedIn = useStore(player);
  return (
    <>
      <Problem title={title}>{children}</Problem>
      {!signedIn && (
        <section class="card narrow stack">
          <p class="muted">{t("account-sign-in-to-open")}</p>
          <CodeForm />
          <SharedChoice />
        </section>
      )}
    </>
  );
}
