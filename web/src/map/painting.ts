/** Painting a map takes many frames' time, so it is done out of sight, in stages. */

import { wait } from "../wait";
import type { Bounds, Viewport } from "./viewport";

/**
 * Paints what the viewport shows, on a context that measures in screen pixels. It yields wherever
 * the page may take a turn, and yields "presentable" if what it has so far is better than a blank.
 */
export type Paint = (context: CanvasRenderingContext2D, viewport: Viewport) => Stages;
/** A `Paint` that is also told which boxes lie under buttons, where a name would be lost. */
export type Overprint = (
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  covered: Bounds[],
) => Stages;
export type Stages = AsyncIterable<"presentable" | undefined>;

interface Order {
  paint: Paint;
  viewport: Viewport;
  /** The colour under the paint. Without one, what is not painted stays clear. */
  backing: string | undefined;
  delay: number;
  /** Takes the finished painting, and any that was presentable on the way. */
  show: (painting: ImageBitmap, isFinished: boolean) => void;
  /** Nothing is on show yet. */
  isFirst: boolean;
}

const MOST_DENSITY = 2;
/** Some tens of milliseconds' work on a slow device. */
const POINTS_PER_STAGE = 5000;

export function density(): number {
  return Math.min(devicePixelRatio, MOST_DENSITY);
}

/** Rejects if something that it needs can't be fetched. */
export async function paintInStages(order: Order, signal: AbortSignal): Promise<void> {
  const { paint, viewport, backing, show } = order;
  await wait(order.delay);
  if (signal.aborted) return;
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(viewport.width * density());
  canvas.height = Math.round(viewport.height * density());
  // Opaque where it can be, so that the browser need not draw what lies under it.
  const context = canvas.getContext("2d", { alpha: !backing });
  if (!context) return;
  const handOver = async (isFinished: boolean) => {
    const painting = await createImageBitmap(canvas);
    if (!signal.aborted) show(painting, isFinished);
  };
  context.fillStyle = backing ?? "transparent";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(density(), density());
  try {
    for await (const stage of paint(context, viewport)) {
      if (stage === "presentable" && order.isFirst) await handOver(false);
      await wait(0);
      if (signal.aborted) return;
    }
    await handOver(true);
  } finally {
    // Safari frees a canvas's memory too late otherwise, and then refuses new ones.
    canvas.width = 0;
  }
}

/** Gives each shape to `draw`, which says how many points it drew, and yields as `Paint` asks. */
export function* inStages<Shape>(shapes: Iterable<Shape>, draw: (shape: Shape) => number) {
  let points = 0;
  for (const shape of shapes) {
    points += draw(shape);
    if (points < POINTS_PER_STAGE) continue;
    points = 0;
    yield;
  }
}
