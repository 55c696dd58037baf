/** How each place is drawn. */

import type { Board, Page } from "../../../generated/hideout";

/** In the order in which they get room for their names. */
export const MARKS = ["picked", "possible", "plain", "crossed", "out"] as const;
export type Mark = (typeof MARKS)[number];

export function marksOn(board: Board, page: Page | undefined, picked?: number | null): Mark[] {
  return board.places.map((_, place) => {
    if (place === picked) return "picked";
    if (!page) return "plain";
    if (page.crosses.includes(place)) return "crossed";
    if (!page.possible.includes(place)) return "out";
    return page.possible.length < board.places.length ? "possible" : "plain";
  });
}

export function marksOfHideouts(board: Board, hideouts: (number | null)[]): Mark[] {
  return board.places.map((_, place) => (hideouts.includes(place) ? "picked" : "plain"));
}
