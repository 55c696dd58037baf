import { signal } from "@preact/signals";

export const path = signal(location.pathname);

addEventListener("popstate", () => {
  path.value = location.pathname;
});

/** `instead` leaves the page out of the history, where it would only lead here again. */
export function go(to: string, { instead = false } = {}): void {
  history[instead ? "replaceState" : "pushState"](null, "", to);
  path.value = to;
  scrollTo(0, 0);
}
