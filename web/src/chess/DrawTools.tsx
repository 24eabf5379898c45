import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n/messages";
import { classes } from "../ui/forms";
import { Icon, IconButton } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { useStore } from "../ui/store";
import { type Shape, SHAPE_COLORS } from "./shapes";
import { pen } from "./useDrawing";

interface Props {
  shapes: Shape[];
  onShapes: (shapes: Shape[]) => void;
  /** The pen is held from the start. */
  startOn?: boolean;
  /** The switch has a word too, as in a row of `actions`. */
  labelled?: boolean;
}

/** The switch between moving and drawing, for the screen's board that has `onShapes`. */
export function DrawTools({ shapes, onShapes, startOn, labelled }: Props) {
  const held = useStore(pen);
  useLayoutEffect(() => {
    if (startOn) pen.set("green");
    return () => pen.set(null);
  }, [startOn]);
  const toggle = () => pen.set(held ? null : "green");
  useKeys({ d: toggle });
  return (
    <>
      <button
        type="button"
        class={classes("draw-switch", !labelled && "plain")}
        aria-label={labelled ? undefined : t("chess-draw-shapes")}
        title={t("chess-draw-shapes")}
        aria-pressed={!!held}
        onClick={toggle}
      >
        <Icon name="pencil" />
        {labelled && t("position-arrows")}
      </button>
      {held && (
        <div class="pens" role="group" aria-label={t("chess-draw-shapes")}>
          <p class="muted">{t("chess-draw-hint")}</p>
          {SHAPE_COLORS.map((color) => (
            <button
              key={color}
              type="button"
              class="plain"
              data-color={color}
              aria-label={t(`chess-pen-${color}`)}
              aria-pressed={color === held}
              onClick={() => pen.set(color)}
            />
          ))}
          <IconButton
            icon="trash"
            label={t("chess-clear-shapes")}
            disabled={shapes.length === 0}
            onClick={() => onShapes([])}
          />
        </div>
      )}
    </>
  );
}
