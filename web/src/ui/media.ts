import { type ReadonlySignal, signal } from "@preact/signals";

/** A media query as a signal. */
export function matches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matching = signal(media.matches);
  media.addEventListener("change", () => {
    matching.value = media.matches;
  });
  return matching;
}

export const hasMouse = matches("(pointer: fine)");
