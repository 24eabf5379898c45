/** The position editor's screen. Its address always holds what is on the board. */
import { useLayoutEffect, useState } from "preact/hooks";
import { underRules } from "../chess/draft";
import { PositionEditor } from "../chess/PositionEditor";
import { useVerdict } from "../chess/useVerdict";
import { offered, VariantChoice } from "../chess/variants";
import { t } from "../i18n/messages";
import { server } from "../net/socket";
import { Problem } from "../ui/messages";
import { useTitle } from "../ui/router";
import { useStore } from "../ui/store";
import { type Linked, linkTo, readLink } from "./links";
import { PositionActions } from "./PositionActions";

function useAddress(address: string) {
  useLayoutEffect(() => {
    try {
      history.replaceState(history.state, "", address);
    } catch {
      // Safari refuses very frequent changes. The next one catches up.
    }
  }, [address]);
}

function Editor({ opened }: { opened: Linked }) {
  const [position, setPosition] = useState(opened);
  const { variant, shapes, bottom = "w" } = position;
  const start = offered(variant)?.fen ?? "";
  const fen = position.fen ?? start;
  const verdict = useVerdict(variant, fen);
  const { settled, error, over } = verdict;
  useTitle(t("position-editor"));
  useAddress(linkTo("position", position));

  const set = (change: Partial<Linked>) => setPosition((now) => ({ ...now, ...change }));
  const setVariant = (next: string) =>
    set({
      variant: next,
      fen: fen === start ? undefined : underRules(fen, offered(next)?.fen ?? ""),
    });
  return (
    <div class="position-page">
      <h1 class="unseen">{t("position-editor")}</h1>
      <PositionEditor
        variant={variant}
        fen={fen}
        onChange={(next) => set({ fen: next })}
        verdict={verdict}
        bottom={bottom}
        onBottom={(color) => set({ bottom: color })}
        shapes={shapes}
        onShapes={(drawn) => set({ shapes: drawn })}
      >
        <PositionActions
          {...position}
          fen={settled ?? fen}
          without="edit"
          state={error ? "faulty" : over ? "over" : undefined}
        />
        <VariantChoice value={variant} onChange={setVariant} />
      </PositionEditor>
    </div>
  );
}

export function PositionPage() {
  const [opened] = useState(() => readLink(location.search));
  if (!useStore(server)?.variants) return <p class="loading">{t("loading")}</p>;
  if (!offered(opened.variant))
    return (
      <Problem title={t("position-editor")}>
        {t("position-no-variant", { variant: opened.variant })}
      </Problem>
    );
  return <Editor opened={opened} />;
}
