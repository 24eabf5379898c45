import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Store, useStore } from "./store";

const LONGEST_WAIT = 10_000;

export const path = new Store(location.pathname);

/** Back and Forward return to where a screen was scrolled, once it is drawn again. */
const keepPlace = () => history.replaceState({ scroll: scrollY }, "");

addEventListener("popstate", ({ state }) => {
  path.set(location.pathname);
  const scroll = (state as { scroll?: number } | null)?.scroll;
  if (scroll === undefined) return;
  // The screen may have to fetch its lists before it is long enough.
  const [at, deadline] = [path.value, Date.now() + LONGEST_WAIT];
  const restore = () => {
    if (path.value !== at || Date.now() > deadline) return;
    if (document.documentElement.scrollHeight - innerHeight >= scroll - 1) scrollTo(0, scroll);
    else requestAnimationFrame(restore);
  };
  requestAnimationFrame(restore);
});

export const inQuery = (name: string) =>
  new URLSearchParams(location.search).get(name) ?? undefined;

export function navigate(to: string, replace = false) {
  if (replace) history.replaceState(null, "", to);
  else if (to !== location.pathname) {
    keepPlace();
    history.pushState(null, "", to);
  }
  path.set(location.pathname);
  scrollTo(0, 0);
  document.querySelector("main")?.focus({ preventScroll: true });
}

export function Link(props: { to: string; class?: string; children: ComponentChildren }) {
  const here = useStore(path) === props.to;
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.to);
  };
  return (
    <a href={props.to} class={props.class} aria-current={here && "page"} onClick={follow}>
      {props.children}
    </a>
  );
}

export function useTitle(title: string) {
  useEffect(() => {
    document.title = title ? `${title} · Plyboard` : "Plyboard";
    return () => void (document.title = "Plyboard");
  }, [title]);
}
