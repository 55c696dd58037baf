/** This device's own settings, shared by all the games. */

import { computed, effect } from "@preact/signals";
import { matches } from "./media";
import { remembered } from "./storage";

export type Motion = "full" | "quick" | "none";
type Theme = "auto" | "light" | "dark";

export const muted = remembered("muted", false);
export const motion = remembered<Motion>("motion", "full");
export const theme = remembered<Theme>("theme", "auto");

const prefersDark = matches("(prefers-color-scheme: dark)");
const prefersStill = matches("(prefers-reduced-motion: reduce)");
const TEMPOS: Record<Motion, number> = { full: 1, quick: 0.45, none: 0 };

/** Multiplies every duration, as `--tempo` does in style sheets. */
export const tempo = computed(() => (prefersStill.value ? 0 : TEMPOS[motion.value]));

export const dark = computed(() =>
  theme.value === "auto" ? prefersDark.value : theme.value === "dark",
);

effect(() => {
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
  document.documentElement.style.setProperty("--tempo", String(tempo.value));
});
