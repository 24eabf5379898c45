/** A position in an address: /position?fen=&variant=&shapes=&color=. */
import { colorFromKey } from "../chess/fen";
import { readShapes, type Shape, writeShapes } from "../chess/shapes";
import type { Color } from "../chess/types";
import { tidy } from "../chess/useVerdict";

export interface Linked {
  /** Left out for the usual start. */
  fen?: string;
  variant: string;
  shapes?: Shape[];
  bottom?: Color;
}

export function linkTo(screen: "position" | "analysis", { fen, variant, shapes, bottom }: Linked) {
  const query = new URLSearchParams();
  if (fen !== undefined) query.set("fen", fen);
  if (variant !== "standard") query.set("variant", variant);
  if (shapes?.length) query.set("shapes", writeShapes(shapes));
  if (bottom === "b") query.set("color", "black");
  const text = query.toString().replaceAll("%2F", "/").replaceAll("%2C", ",");
  return `/${screen}${text && "?"}${text}`;
}

/** Underscores may stand for the spaces of FEN, as on Lichess. */
export function readLink(search: string): Linked {
  const query = new URLSearchParams(search);
  const fen = query.get("fen");
  return {
    fen: fen ? tidy(fen.replaceAll("_", " ")) : undefined,
    variant: query.get("variant") || "standard",
    shapes: readShapes(query.get("shapes") ?? ""),
    bottom: colorFromKey(query.get("color")),
  };
}
