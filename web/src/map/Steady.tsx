import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Viewport } from "./viewport";

interface Props {
  viewport: Viewport;
  /** Make it outside the overlay, which runs again whenever the pointer moves. */
  draw: (viewport: Viewport) => ComponentChildren;
}

/** The part of an overlay that ignores the pointer, and is too much work to draw as it moves. */
export function Steady({ viewport, draw }: Props) {
  return useMemo(() => draw(viewport), [draw, viewport]);
}
