/** The lettering that comes with a map's picture. */

import type { Caption, Sheet } from "../../../generated/hideout";
import { placeSheet } from "../../../map/sheet";
import type { Bounds, Point, Viewport } from "../../../map/viewport";

export interface PlacedCaption extends Caption {
  at: Point;
  /** Pixels to one of the sheet's units. */
  scale: number;
}

export function placedCaptions(
  sheet: Sheet | undefined,
  bounds: Bounds,
  viewport: Viewport,
): PlacedCaption[] {
  if (sheet?.picture.type !== "drawing") return [];
  const { scale, corner } = placeSheet(sheet, bounds);
  return (sheet.picture.captions ?? []).map((caption) => ({
    ...caption,
    at: viewport.project([corner[0] + caption.x * scale, corner[1] + caption.y * scale]),
    scale: scale * viewport.scale[0],
  }));
}
