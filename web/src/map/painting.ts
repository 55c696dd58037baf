/** Painting a map's ground takes many frames' time, so it is done out of sight, in stages. */

import type { Bounds, Viewport } from "./viewport";

/**
 * Covers the map's bounds, in the map's own units. `pixel` is how many of them one screen pixel
 * covers. A painter is a generator, and yields wherever the page may take a turn.
 */
export type Paint = (
  context: CanvasRenderingContext2D,
  view: { pixel: number; visible: Bounds },
) => Iterable<void>;

interface Order {
  paint: Paint;
  viewport: Viewport;
  /** The colour under the paint, which shows where the map's edge splits a pixel. */
  backing: string;
  delay: number;
}

const MOST_DENSITY = 2;
/** Some tens of milliseconds' work on a slow device. */
const POINTS_PER_STAGE = 3000;

/** Hands over the finished painting, unless the function that it returns is called first. */
export function startPainting(order: Order, finish: (painting: ImageBitmap) => void): () => void {
  const canvas = document.createElement("canvas");
  const stages = stagesOf(canvas, order);
  let wanted = true;
  const advance = async () => {
    if (!wanted) return;
    if (!stages.next().done) {
      setTimeout(advance);
      return;
    }
    const painting = await createImageBitmap(canvas);
    if (wanted) finish(painting);
  };
  setTimeout(advance, order.delay);
  return () => {
    wanted = false;
  };
}

function* stagesOf(canvas: HTMLCanvasElement, { paint, viewport, backing }: Order) {
  const density = Math.min(devicePixelRatio, MOST_DENSITY);
  canvas.width = Math.ceil(viewport.width * density);
  canvas.height = Math.ceil(viewport.height * density);
  // Opaque, so that the browser need not draw what lies under it.
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) return;
  context.fillStyle = backing;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(density, density);
  context.translate(...viewport.origin);
  context.scale(...viewport.scale);
  yield* paint(context, { pixel: 1 / viewport.scale[0], visible: viewport.visible });
}

/** Gives each shape to `draw`, and yields as `Paint` asks. */
export function* inStages<Shape extends { points: number }>(
  shapes: Shape[],
  draw: (shape: Shape) => void,
) {
  let points = 0;
  for (const shape of shapes) {
    draw(shape);
    points += shape.points;
    if (points < POINTS_PER_STAGE) continue;
    points = 0;
    yield;
  }
  yield;
}
