/** Finds room for names. One with no room is left off until the map is zoomed further. */

import { signal } from "@preact/signals";
import { type Bounds, boxRound, overlaps, type Point } from "./viewport";

export interface Setting {
  size: number;
  /** Ways that a name may lie from its point, in order of preference. */
  sides: Point[];
  /** It may be squeezed a little to fit this. */
  widest?: number;
}

export interface Wish extends Setting {
  text: string;
  at: Point;
  /** A CSS font, with {} for its size. */
  font: string;
}

export const AROUND: Point[] = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
];
export const BELOW: Point[] = [[0, 1]];
export const CENTRED: Point[] = [[0, 0]];

const TIGHTEST_SQUEEZE = 0.72;
const LINE_HEIGHT = 1.22;
const MEASURED_AT = 100;
const pen = document.createElement("canvas").getContext("2d");
/** A signal, so that names measured in a stand-in font are set again when their own arrives. */
const measured = signal(new Map<string, number>());
document.fonts.addEventListener("loadingdone", () => {
  measured.value = new Map();
});

function widthOf({ text, font, size }: Wish): number {
  const widths = measured.value;
  const key = `${font} ${text}`;
  if (pen && !widths.has(key)) {
    pen.font = font.replace("{}", `${MEASURED_AT}px`);
    widths.set(key, pen.measureText(text).width / MEASURED_AT);
  }
  return (widths.get(key) ?? 0) * size;
}

export class Typesetter {
  /** The share of the page that the names so far cover. */
  inked = 0;
  private readonly taken: Bounds[];
  private readonly dots: Bounds[] = [];

  constructor(
    private readonly page: Bounds,
    taken: Bounds[],
  ) {
    this.taken = [...taken];
  }

  keepClear(dots: Bounds[]): void {
    this.taken.push(...dots);
    this.dots.push(...dots);
  }

  /** The box in which to set the text, if there is one. Earlier wishes are never disturbed. */
  find(wish: Wish, gaps: number[]): Bounds | undefined {
    const natural = widthOf(wish);
    const width = Math.min(natural, wish.widest ?? natural);
    if (width < natural * TIGHTEST_SQUEEZE) return undefined;
    const height = wish.size * LINE_HEIGHT;
    for (const gap of gaps) {
      const boxes = wish.sides.map(([across, down]) => ({
        x: wish.at[0] + across * (gap + width / 2) - width / 2,
        y: wish.at[1] + down * (gap + height / 2 - (across ? 4 : 0)) - height / 2,
        width,
        height,
      }));
      const free = boxes.filter((each) => this.isFree(each));
      const box = free.find((each) => !this.misleads(each, wish.at, gap)) ?? free[0];
      if (!box) continue;
      this.taken.push({ ...box, x: box.x - 2, width: width + 4 });
      this.inked += (width * height) / (this.page.width * this.page.height);
      return box;
    }
    return undefined;
  }

  /** Whether a name here would stand as near to some other dot as to its own. */
  private misleads(box: Bounds, own: Point, gap: number): boolean {
    return this.dots.some((dot) => overlaps(box, dot, gap) && !overlaps(dot, boxRound(own, 0)));
  }

  private isFree(box: Bounds): boolean {
    const { x, y, width, height } = this.page;
    const fitsAcross = box.x >= x && box.x + box.width <= x + width;
    const fitsDown = box.y >= y && box.y + box.height <= y + height;
    return fitsAcross && fitsDown && !this.taken.some((other) => overlaps(box, other));
  }
}
