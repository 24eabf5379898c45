/** Screens whose code is fetched when they are first shown. */
import { type ComponentChildren, type ComponentType, h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/messages";

const SLOW = 8000;

/** While the server is away, a reload would leave only the browser's own page of error. */
const reload = () =>
  fetch("/", { cache: "no-store" }).then(
    ({ ok }) => ok && location.reload(),
    () => undefined,
  );

/** The component that `load`'s module exports as `name`. If `quiet`, nothing shows while it loads. */
export function lazy<
  Name extends string,
  Module extends Record<Name, (props: never) => ComponentChildren>,
>(load: () => Promise<Module>, name: Name, quiet = false): Module[Name] {
  let loaded: ComponentType<object> | undefined;
  function Lazy(props: object) {
    const [state, setState] = useState<"waiting" | "stuck" | "ready">("waiting");
    useEffect(() => {
      if (loaded) return;
      const timer = setTimeout(setState, SLOW, "stuck");
      load().then(
        (module) => {
          clearTimeout(timer);
          loaded = module[name] as unknown as ComponentType<object>;
          setState("ready");
        },
        () => setState("stuck"),
      );
      return () => clearTimeout(timer);
    }, []);
    if (loaded) return h(loaded, props);
    if (state === "waiting") return quiet ? null : <p class="loading">{t("loading")}</p>;
    // A browser never asks twice for a module, and after an upgrade the old one is gone.
    return (
      <section class="card narrow stack">
        <p role="alert">{t("screen-not-loaded")}</p>
        <button onClick={() => void reload()}>{t("try-again")}</button>
      </section>
    );
  }
  return Lazy as unknown as Module[Name];
}
