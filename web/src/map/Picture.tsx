/**
 * A map's ground, on two canvases. One holds the whole map, so that no move uncovers a blank.
 * The other holds a sharp painting of where the map last rested.
 */

import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Paint, startPainting } from "./painting";
import { useSlide } from "./sliding";
import { type Bounds, cropped, type Viewport } from "./viewport";

interface Props {
  paint: Paint;
  bounds: Bounds;
  whole: Viewport;
  /** Null while the map moves, or may be about to. */
  atRest: Viewport | null;
  live: ReadonlySignal<Viewport>;
}

/** So that a window being resized is not painted at every size on the way. */
const REPAINT_DELAY_MS = 50;

export function Picture({ whole, atRest, ...shared }: Props) {
  const zoomed = useRef(false);
  if (atRest) zoomed.current = atRest.zoom > 1.001;
  return (
    <>
      <Painting of={whole} {...shared} />
      {zoomed.current && <Painting of={atRest} {...shared} />}
    </>
  );
}

type PaintingProps = Pick<Props, "paint" | "bounds" | "live"> & { of: Viewport | null };

/** Shows its last painting until the next is finished. */
function Painting({ paint, bounds, of, live }: PaintingProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const wanted = useMemo(() => of && cropped(of, bounds), [of, bounds]);
  const [shown, setShown] = useState<{ viewport: Viewport; painting: ImageBitmap }>();

  useEffect(() => {
    if (!wanted || !canvas.current) return;
    const backing = getComputedStyle(canvas.current).getPropertyValue("--paper");
    const order = { paint, viewport: wanted, backing, delay: shown ? REPAINT_DELAY_MS : 0 };
    return startPainting(order, (painting) => setShown({ viewport: wanted, painting }));
  }, [paint, wanted]);
  useLayoutEffect(() => {
    // Unlike a 2D canvas, this kind costs nothing on the frames in which it only moves.
    const context = canvas.current?.getContext("bitmaprenderer", { alpha: false });
    if (shown) context?.transferFromImageBitmap(shown.painting);
  }, [shown]);
  useSlide(canvas, shown?.viewport, live);

  if (!shown) return <canvas ref={canvas} hidden />;
  const { width, height } = shown.viewport;
  return <canvas ref={canvas} style={{ width: `${width}px`, height: `${height}px` }} />;
}
