/** Which meridians and parallels to show, and where they fall on the screen. */

import { clamp, type Viewport } from "./viewport";

const SPACINGS = [1, 2, 5, 10, 15, 30, 60];

/** The multiples of the finest spacing whose labels have room. */
function ticks(from: number, span: number, scale: number, limit: number, room: number): number[] {
  const spacing = SPACINGS.find((each) => each * scale >= room) ?? 90;
  const first = Math.ceil(Math.max(from - 0.01, -limit) / spacing);
  const last = Math.floor(Math.min(from + span + 0.01, limit) / spacing);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * spacing);
}

export function gridlines({ visible, scale, project, width }: Viewport) {
  const room = clamp(width / 17, 46, 100);
  return {
    meridians: ticks(visible.x, visible.width, scale[0], 180, room).map((lon) => ({
      lon,
      x: project([lon, 0])[0],
    })),
    parallels: ticks(visible.y, visible.height, scale[1], 89, room * 0.7).map((down) => ({
      lat: -down,
      y: project([0, down])[1],
    })),
  };
}
