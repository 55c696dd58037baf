/** What a game draws over the ground and round it. */

import "./Markings.css";
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type Sliding, useSlide } from "./sliding";
import type { Point, Viewport } from "./viewport";

/** SVG in screen pixels. `pointer` is in the map's units, whether from mouse, finger or keys. */
export type Overlay = (viewport: Viewport, pointer: Point | null) => ComponentChildren;

interface Props {
  draw: Overlay | undefined;
  live: ReadonlySignal<Viewport>;
  pointer: Point | null;
  motion: Sliding;
}

export function Markings({ draw, live, pointer, motion }: Props) {
  const { drawn, rushing, outgrown } = motion;
  const layer = useRef<HTMLDivElement>(null);
  useSlide(layer, drawn, live);
  const pointed = useRef(pointer);
  if (!rushing) pointed.current = pointer;
  const drawing = useMemo(() => draw?.(drawn, pointed.current), [draw, drawn, pointed.current]);
  return (
    <div ref={layer} class="map-markings" data-outgrown={outgrown}>
      <svg aria-hidden="true">{drawing}</svg>
    </div>
  );
}

/**
 * Rulers keep to the frame, so they can't be slid and are drawn on every frame. A device with no
 * time for that hides them until the map rests, rather than show them out of place.
 */
export function Margin({ draw, live, pointer, motion: { rushing } }: Props) {
  const drawing = useRef<ComponentChildren>(null);
  if (!rushing) drawing.current = draw?.(live.value, pointer);
  return (
    <svg class="map-margin" data-rushing={rushing} aria-hidden="true">
      {drawing.current}
    </svg>
  );
}
