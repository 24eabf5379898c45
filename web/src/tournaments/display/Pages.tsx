/** Lists that fill the room they are given, as large as they can, and go on over pages. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/messages";

/** The size of one item in ems, and the range of the em as a share of the window's height. */
export interface Shape {
  width: number;
  height: number;
  least: number;
  most: number;
  /** Items go across and then down, and keep their width. */
  tiles?: boolean;
}

export interface Listing {
  title: string;
  shape: Shape;
  count: number;
  /** Gives an `li` with a key. */
  item: (index: number) => ComponentChildren;
  /** The words for an empty list. */
  empty: string;
}

interface Room {
  width: number;
  height: number;
}

const SMALLEST_EM = 10;

function layOut({ shape, count }: Listing, room: Room) {
  const at = (em: number) => ({
    em,
    columns: Math.max(1, Math.floor(room.width / shape.width / em)),
    rows: Math.max(1, Math.floor(room.height / shape.height / em)),
  });
  const widest = room.width / shape.width;
  const least = Math.max(SMALLEST_EM, Math.min(widest, shape.least * innerHeight));
  const most = Math.min(widest, room.height / shape.height, shape.most * innerHeight);
  const fullest = at(least);
  const pages = Math.max(1, Math.ceil(count / fullest.columns / fullest.rows));
  const each = Math.ceil(count / pages);
  let best = at(Math.max(least, most));
  while (best.columns * best.rows < each) best = at(Math.max(least, best.em - 0.25));
  const rows = shape.tiles ? Math.ceil(each / best.columns) : best.rows;
  const columns = Math.ceil(each / Math.max(1, rows));
  return { em: best.em, columns: Math.max(1, columns), each, pages };
}

function useRoom() {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, room] as const;
}

/** Shows one page of `listings`. Each step of `turn` goes to the next, and from the last to the first. */
export function Pages({ listings, turn }: { listings: Listing[]; turn: number }) {
  const [element, room] = useRoom();
  const all = listings.flatMap((listing) => {
    const layout = room ? layOut(listing, room) : { em: 0, columns: 1, each: 0, pages: 1 };
    return Array.from({ length: layout.pages }, (_, page) => ({ ...listing, ...layout, page }));
  });
  const shown = all.at(turn % all.length);
  if (!shown) return null;
  const { title, shape, count, item, em, columns, each, pages, page } = shown;
  const length = Math.min(each, count - page * each);
  const style = {
    fontSize: `${em}px`,
    "--columns": columns,
    "--rows": Math.max(1, Math.ceil(each / columns)),
    "--width": `${shape.width}em`,
    "--height": `${shape.height}em`,
  };
  return (
    <section class="pages" aria-label={title}>
      <div class="row spread">
        <h2>{title}</h2>
        {pages > 1 && <p class="muted">{t("projector-page", { page: page + 1, pages })}</p>}
      </div>
      <div ref={element} class="room">
        {count === 0 ? (
          <p class="nothing">{shown.empty}</p>
        ) : (
          <ul key={title} class={shape.tiles ? "wall" : "name-lines"} style={style}>
            {Array.from({ length }, (_, index) => item(page * each + index))}
          </ul>
        )}
      </div>
    </section>
  );
}
