/** Reading the notebook's pages. */

import type { Page, View } from "../../generated/hideout";

/** Those of the opponents who have yet to be found. */
export function openPages({ secrets, seekers }: View): Page[] {
  return secrets?.notebook.filter((page) => seekers[page.opponent]?.found_by === null) ?? [];
}

/** What the clues leave, less the player's own crosses. */
export function stillPossible(page: Page): number[] {
  return page.possible.filter((place) => !page.crosses.includes(place));
}
