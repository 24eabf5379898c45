import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Store, useStore } from "./store";

export const path = new Store(location.pathname);
addEventListener("popstate", () => path.set(location.pathname));

export function navigate(to: string, replace = false) {
  if (replace) history.replaceState(null, "", to);
  else if (to !== location.pathname) history.pushState(null, "", to);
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
  }, [title]);
}
