/** The point on a map that the mouse, a finger or the keys have reached. */

import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Camera, ZOOM_STEP } from "./useZoom";
import { type Bounds, clamp, type Point, type Viewport } from "./viewport";

export type OnPick = (point: Point, viewport: Viewport) => void;

interface Setting {
  camera: Camera;
  bounds: Bounds;
  onPick: OnPick | undefined;
}

const KEY_STEP_PIXELS = { fine: 2, usual: 16 };
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function usePointer(surface: RefObject<HTMLElement | null>, setting: Setting) {
  const { camera, bounds, onPick } = setting;
  const [pointer, setPointer] = useState<Point | null>(null);
  // Where a click picks nothing, it marks the spot, for the zoom buttons to close in on.
  const marked = useRef<Point | null>(null);

  const pointAt = (event: MouseEvent) => {
    const box = surface.current?.getBoundingClientRect() ?? { left: 0, top: 0 };
    const pixel: Point = [event.clientX - box.left, event.clientY - box.top];
    const point = within(bounds, camera.live.peek().invert(pixel));
    setPointer(point);
    return point;
  };

  const handlers = {
    onPointerMove(event: PointerEvent) {
      if (event.pointerType === "mouse" && !event.buttons) pointAt(event);
    },
    onPointerLeave(event: PointerEvent) {
      if (event.pointerType === "mouse") setPointer(marked.current);
    },
    onClick(event: MouseEvent) {
      const point = pointAt(event);
      if (onPick) onPick(point, camera.live.peek());
      else marked.current = point;
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const viewport = camera.live.peek();
      const from = pointer ?? viewport.invert([viewport.width / 2, viewport.height / 2]);
      const arrow = ARROWS[event.key];
      if (arrow) setPointer(within(bounds, nudge(camera, from, arrow, event.shiftKey)));
      else if (["+", "="].includes(event.key)) camera.zoomBy(ZOOM_STEP, from);
      else if (event.key === "-") camera.zoomBy(1 / ZOOM_STEP, from);
      else if (event.key === "Enter" && onPick) onPick(from, viewport);
      else return;
      event.preventDefault();
    },
  };

  const forget = () => {
    marked.current = null;
    setPointer(null);
  };
  return { pointer, handlers, forget };
}

/** Moves the pointer by a key's step, and brings the map along when it nears an edge. */
function nudge(camera: Camera, from: Point, [right, down]: Point, fine: boolean): Point {
  const viewport = camera.live.peek();
  const step = fine ? KEY_STEP_PIXELS.fine : KEY_STEP_PIXELS.usual;
  const [fromX, fromY] = viewport.project(from);
  const [x, y] = [fromX + right * step, fromY + down * step];
  const edge = 3 * KEY_STEP_PIXELS.usual;
  camera.panBy([
    clamp(x, edge, viewport.width - edge) - x,
    clamp(y, edge, viewport.height - edge) - y,
  ]);
  return viewport.invert([x, y]);
}

function within({ x, y, width, height }: Bounds, point: Point): Point {
  return [clamp(point[0], x, x + width), clamp(point[1], y, y + height)];
}
