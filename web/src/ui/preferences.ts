import { Store, stored } from "./store";

export const soundOn = stored("sound", true);
export const dark = new Store(false);

/** Null follows the system. */
const chosenDark = stored<boolean | null>("dark", null);
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const reducedMotion = () => stillness.matches;

export function toggleTheme() {
  chosenDark.set(dark.value === systemDark.matches ? !dark.value : null);
}

export function followTheme() {
  const apply = () => {
    dark.set(chosenDark.value ?? systemDark.matches);
    document.documentElement.dataset.theme = dark.value ? "dark" : "light";
  };
  chosenDark.subscribe(apply);
  systemDark.addEventListener("change", apply);
  apply();
}
