/** The names on a chart: those of its tags, and once the answer is out, the atlas's own. */

import { atlasLabels } from "../../../map/atlas/names";
import type { Palette } from "../../../map/atlas/palette";
import { type Label, printLabels, printSize, SERIF } from "../../../map/labels";
import type { Bounds, Viewport } from "../../../map/viewport";
import { remPixels } from "../../../ui/rem";
import { placePills } from "./pills";
import type { Scene } from "./scene";
import { type Board, lookOf, pixelOf, RING_PIXELS } from "./spots";

export async function printNames(
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  covered: Bounds[],
  { board, scene, colours }: { board: Board; scene: Scene; colours: Palette },
): Promise<void> {
  const line = 1.6 * remPixels();
  const font = `750 ${Math.round(1.15 * printSize())}px ${SERIF}`;
  const type = { font, colour: colours.ink, halo: colours.halo, haloWidth: 4 };
  const pills = placePills(scene.tags, board.spots, viewport);
  const isPinned = scene.pins.some(({ whose }) => whose === "answer");

  const labels = scene.tags.flatMap(({ spot: number, name: text }): Label[] => {
    const [spot, pill] = [board.spots[number], pills.get(number)];
    if (!spot) return [];
    const [x, y] = pixelOf(spot.at, viewport);
    const isOnIt = lookOf(spot, viewport) === "area" && !pill && !isPinned;
    if (!pill && !isPinned && !isOnIt)
      return [{ text, type, beside: [x, y], gap: RING_PIXELS + 2 }];
    const lines = isOnIt ? [0, 1, -1] : [1, -1, 2, -2];
    return [{ text, type, on: lines.map((down) => [x, y + 1.1 * down * line]) }];
  });

  const named = new Set(scene.tags.map(({ name }) => name));
  const allows = (_id: string, text: string) => !named.has(text);
  const kinds = scene.showsNames && !board.backdrop ? (["countries", "seas"] as const) : [];
  const others = await atlasLabels(viewport, { kinds, allows }, colours);
  await printLabels(context, viewport, [...pills.values(), ...labels, ...covered, ...others]);
}
