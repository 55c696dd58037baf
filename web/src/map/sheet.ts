/** The ground of any map but the world's: a drawing, or someone's own picture. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Sheet } from "../generated/hideout";
import { dark } from "../ui/settings";
import { backdropColour, paintShapes } from "./drawing";
import type { Paint } from "./painting";
import type { Bounds, Point } from "./viewport";

/** On a small screen, lines as wide as on a laptop would swamp the land. */
const UNITS_PER_PIXEL_ON_A_LAPTOP = 2.2;

/** A sheet is scaled to the board's longer edge, and centred along the other. */
export function placeSheet(sheet: Sheet, bounds: Bounds): { scale: number; corner: Point } {
  const scale = Math.max(bounds.width, bounds.height) / Math.max(sheet.width, sheet.height);
  const spare = (room: number, length: number) => (room - length * scale) / 2;
  return { scale, corner: [spare(bounds.width, sheet.width), spare(bounds.height, sheet.height)] };
}

export function useSheetPaint(sheet: Sheet | undefined, bounds: Bounds): Paint | undefined {
  const image = useImage(sheet?.picture.type === "image" ? sheet.picture.source : undefined);
  const isDark = dark.value;
  return useMemo(() => {
    if (!sheet || (sheet.picture.type === "image" && !image)) return undefined;
    const { picture } = sheet;
    const { scale, corner } = placeSheet(sheet, bounds);
    return function* (context, view) {
      context.rect(0, 0, bounds.width, bounds.height);
      context.clip();
      if (picture.type === "drawing") {
        context.fillStyle = backdropColour(picture, isDark);
        context.fill();
      }
      context.translate(...corner);
      context.scale(scale, scale);
      const pixel = Math.min(view.pixel / scale, UNITS_PER_PIXEL_ON_A_LAPTOP);
      if (picture.type === "drawing") yield* paintShapes(context, picture, { pixel, dark: isDark });
      else if (image) context.drawImage(image, 0, 0, sheet.width, sheet.height);
    };
  }, [sheet, bounds, isDark, image]);
}

function useImage(source: string | undefined): HTMLImageElement | undefined {
  const [loaded, setLoaded] = useState<HTMLImageElement>();
  useEffect(() => {
    if (!source) return;
    const image = new Image();
    image.addEventListener("load", () => setLoaded(image));
    image.src = source;
  }, [source]);
  return source ? loaded : undefined;
}
