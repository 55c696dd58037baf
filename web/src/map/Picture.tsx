/** A canvas that shows its last painting, slid into place, until the next is finished. */

import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Refusal } from "../api";
import { type Overprint, type Paint, paintInStages } from "./painting";
import { useSlide } from "./sliding";
import { type Bounds, cropped, sameView, type Viewport } from "./viewport";
import { underButtons } from "./ZoomButtons";

interface Props {
  paint: Overprint;
  /** Nothing beyond this is painted. */
  within: Bounds | undefined;
  /** Null while there is no view worth painting. */
  of: Viewport | null;
  live: ReadonlySignal<Viewport>;
  /** The ground hides what lies under it, and an overprint doesn't. */
  layer: "ground" | "overprint";
  onShow?: () => void;
}

interface Shown {
  paint: Overprint;
  viewport: Viewport;
  painting: ImageBitmap;
  isFinished: boolean;
}

/** So that a window being resized is not painted at every size on the way. */
const REPAINT_DELAY_MS = 30;
const RETRY_MS = 2000;

export function Picture({ paint, within, of, live, layer, onShow }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const wanted = useMemo(() => {
    if (!of || of.width <= 1) return null;
    return within ? cropped(of, within) : of;
  }, [of?.transform, of?.width, of?.height, within]);
  const [shown, setShown] = useState<Shown>();
  const [failures, setFailures] = useState({ count: 0, isWaiting: false });
  const isCurrent = shown?.isFinished && shown.paint === paint && sameView(shown.viewport, wanted);

  useEffect(() => {
    if (!of || !wanted || isCurrent || !canvas.current) return;
    const stop = new AbortController();
    const paper = getComputedStyle(canvas.current).getPropertyValue("--paper");
    const covered = underButtons(canvas.current, of, wanted);
    const painter: Paint = (context, viewport) => paint(context, viewport, covered);
    const order = {
      paint: painter,
      viewport: wanted,
      backing: layer === "ground" ? paper : undefined,
      delay: shown ? REPAINT_DELAY_MS : 0,
      isFirst: !shown,
      show: (painting: ImageBitmap, isFinished: boolean) =>
        setShown({ paint, viewport: wanted, painting, isFinished }),
    };
    paintInStages(order, stop.signal).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      setFailures(({ count }) => ({ count, isWaiting: true }));
      setTimeout(
        () => setFailures(({ count }) => ({ count: count + 1, isWaiting: false })),
        RETRY_MS,
      );
    });
    return () => stop.abort();
    // A painting that is no longer wanted can still arrive, just before it is stopped.
  }, [paint, wanted, isCurrent, failures.count]);
  useLayoutEffect(() => {
    // Unlike a 2D canvas, this kind costs nothing on the frames in which it only moves.
    const context = canvas.current?.getContext("bitmaprenderer", { alpha: layer !== "ground" });
    if (!shown || !canvas.current) return;
    // A screen goes by the painting's size, but Chrome prints only as much as the canvas's own.
    const { width, height } = shown.painting;
    if (canvas.current.width !== width) canvas.current.width = width;
    if (canvas.current.height !== height) canvas.current.height = height;
    context?.transferFromImageBitmap(shown.painting);
    onShow?.();
  }, [shown]);
  useSlide(canvas, shown?.viewport, live);

  const { width = 0, height = 0 } = shown?.viewport ?? {};
  return (
    <canvas
      ref={canvas}
      class={`map-${layer}`}
      hidden={!shown}
      data-painting={!!wanted && !isCurrent && !failures.isWaiting}
      style={{ width: `${width}px`, height: `${height}px` }}
    />
  );
}
