/** Screens whose code is fetched when they are first shown. */
import { type ComponentChildren, type ComponentType, h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/messages";

const SLOW = 8000;

/** The component that `load`'s module exports as `name`. */
export function lazy<
  Name extends string,
  Module extends Record<Name, (props: never) => ComponentChildren>,
>(load: () => Promise<Module>, name: Name): Module[Name] {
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
    if (state === "waiting") return <p class="loading">{t("loading")}</p>;
    // A browser never asks twice for a module, and after an upgrade the old one is gone.
    return (
      <section class="card narrow stack">
        <p role="alert">{t("screen-not-loaded")}</p>
        <button onClick={() => location.reload()}>{t("try-again")}</button>
      </section>
    );
  }
  return Lazy as unknown as Module[Name];
}
