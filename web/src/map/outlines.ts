/** Shapes made ready for a canvas, and the look of a coast. */

import { dark } from "../ui/settings";
import { inStages } from "./painting";
import { type Bounds, overlaps, type Point } from "./viewport";

export interface Outline {
  path: Path2D;
  bounds: Bounds;
  points: number;
}

/** Points closer than `tolerance` to the last one kept are left out. */
export function outlineOf(lines: Point[][], tolerance = 0): Outline {
  const path = new Path2D();
  let points = 0;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const line of lines) {
    let kept: Point | undefined;
    line.forEach(([x, y], index) => {
      [left, right] = [Math.min(left, x), Math.max(right, x)];
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
      // A speck of an island keeps a few points, so that it stays a dot.
      const essential = index < 3 || index === line.length - 1;
      if (!kept) path.moveTo(x, y);
      else if (essential || Math.hypot(x - kept[0], y - kept[1]) >= tolerance) path.lineTo(x, y);
      else return;
      kept = [x, y];
      points += 1;
    });
  }
  return { path, points, bounds: { x: left, y: top, width: right - left, height: bottom - top } };
}

export function inSight<Shape extends Outline>(shapes: Shape[], visible: Bounds, pixel: number) {
  return shapes.filter((shape) => overlaps(shape.bounds, visible, WATERLINE_WIDTHS[0] * pixel));
}

interface SeaColours {
  sea: string;
  coast: string;
  waterlines: string[];
}

export const WATERLINE_WIDTHS = [22, 12.4, 11, 6, 4.8] as const;

const DAY: SeaColours = {
  sea: "#c4e1e0",
  coast: "#35505c",
  waterlines: ["#cae4e2", "#b5d6d7", "#d0e8e4", "#acd0d2", "#dbede7"],
};
const NIGHT: SeaColours = {
  sea: "#123847",
  coast: "#08161f",
  waterlines: ["#153e4e", "#215262", "#184556", "#2a6070", "#1d4e5f"],
};

export function seaColours(): SeaColours {
  return dark.value ? NIGHT : DAY;
}

export function* stroke(
  context: CanvasRenderingContext2D,
  shapes: Outline[],
  colour: string,
  width: number,
) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineJoin = "round";
  context.lineCap = "round";
  yield* inStages(shapes, ({ path }) => context.stroke(path));
}

/** Ripples round the coasts, as on an engraved chart. Paint them before the land. */
export function* paintWaterlines(
  context: CanvasRenderingContext2D,
  coasts: Outline[],
  colours: SeaColours,
  pixel: number,
) {
  for (const [index, width] of WATERLINE_WIDTHS.entries()) {
    yield* stroke(context, coasts, colours.waterlines[index] ?? colours.sea, width * pixel);
  }
}
