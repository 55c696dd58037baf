/** Where the board's squares fall on the screen. */

import type { Board } from "../../../generated/hideout";
import type { Viewport } from "../../../map/viewport";
import { HOP } from "../board";

export function edgesOf({ columns, rows }: Board, viewport: Viewport) {
  const [left, top] = viewport.project([0, 0]);
  const [right, bottom] = viewport.project([columns * HOP, rows * HOP]);
  return { left, top, right, bottom };
}

export function hopPixels(viewport: Viewport): number {
  return HOP * viewport.scale[0];
}
