/** Shades the land with its hills. */

import TileGrid from "ol/tilegrid/TileGrid";
import { send, whole } from "../../api";
import { clamp, type Viewport } from "../viewport";
import { coordinatesIn, EVERYWHERE, lapsOf, onWorld, pixelsPerDegree } from "./earth";
import { groundAddress } from "./files";

const TILE_PIXELS = 225;
const PIXELS_PER_DEGREE = [3.75, 7.5, 15, 30];
/** From the second. Each level is enlarged a good deal before the next is worth its download. */
const LEAST_PIXELS_PER_DEGREE = [5.4, 11, 27];
/** A view that would need more takes the level before, which is a quarter of the download. */
const MOST_TILES = 24;
/** Far closer than the finest level, hills are only smudges, so they fade. */
const FADING = { from: 60, to: 700 };

const tileGrid = new TileGrid({
  extent: EVERYWHERE,
  resolutions: PIXELS_PER_DEGREE.map((pixels) => 1 / pixels),
  tileSize: TILE_PIXELS,
});

export async function paintRelief(
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  strength: number,
): Promise<void> {
  const closeness = pixelsPerDegree(viewport);
  const faded = Math.log(closeness / FADING.from) / Math.log(FADING.to / FADING.from);
  if (faded >= 1) return;
  const level = levelFor(viewport);
  const tiles = await Promise.all(lapsOf(viewport).flatMap((lap) => tilesIn(lap, level)));

  context.save();
  context.globalCompositeOperation = "hard-light";
  context.globalAlpha = strength * (1 - clamp(faded, 0, 1));
  context.imageSmoothingQuality = closeness * tileGrid.getResolution(level) > 2 ? "high" : "low";
  for (const { picture, corners } of tiles) {
    // On whole pixels, or a hairline would show between two tiles.
    const [left = 0, top = 0, right = 0, bottom = 0] = corners.map(Math.round);
    context.drawImage(picture, left, top, right - left, bottom - top);
    picture.close();
  }
  context.restore();
}

function levelFor(viewport: Viewport): number {
  const closeness = pixelsPerDegree(viewport);
  const level = LEAST_PIXELS_PER_DEGREE.filter((least) => closeness >= least).length;
  const tiles = lapsOf(viewport).flatMap((lap) => coordinatesIn(tileGrid, level, lap));
  return level > 0 && tiles.length > MOST_TILES ? level - 1 : level;
}

function tilesIn(viewport: Viewport, level: number) {
  return coordinatesIn(tileGrid, level, viewport).map(async (coordinate) => {
    const [, column, row] = coordinate;
    const [west = 0, south = 0, east = 0, north = 0] = tileGrid.getTileCoordExtent(coordinate);
    const corners = [onWorld(north, west), onWorld(south, east)].flatMap(viewport.project);
    const file = await send(groundAddress(`relief/${level}/${column}-${row}.webp`));
    return { picture: await createImageBitmap(await whole(file.blob())), corners };
  });
}
