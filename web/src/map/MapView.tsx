import "./MapView.css";
import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { aspectOf, type Focus } from "./focus";
import { Margin, Markings, type Overlay } from "./Markings";
import { Picture } from "./Picture";
import { hurried } from "./pace";
import type { Overprint, Paint } from "./painting";
import { useSliding } from "./sliding";
import { type OnPick, usePointer } from "./usePointer";
import { useSize } from "./useSize";
import { useZoom } from "./useZoom";
import { type Bounds, type Point, sameView, type Viewport } from "./viewport";
import { ZoomButtons } from "./ZoomButtons";

export interface MapProps {
  label: string;
  /** Keep this and the paints the same objects between renders, or the map is painted again. */
  bounds: Bounds;
  /** The ground. */
  paint: Paint | undefined;
  /** Names and whatever else lies over the ground, and suits only the scale it was painted at. */
  overprint?: Overprint;
  /** The ground runs on beyond the bounds, to fill the box. */
  bleeds?: boolean;
  /** A focus with an aspect of its own may look this far, beyond the bounds. */
  reach?: Bounds;
  /** See `fit`. */
  aspect?: number;
  stretch?: number;
  maxZoom?: number;
  /** The map flies here whenever it changes. The player can still move away. */
  focus?: Focus;
  onPick?: OnPick;
  /** Words for a screen reader about the point that the keys have reached. */
  announce?: (point: Point) => string;
  /** Over everything. */
  children?: Overlay;
  /** Like children, but under the overprint. */
  wash?: Overlay;
  /** Like children, but free to draw outside the map's box. */
  margin?: Overlay;
  /** A line of HTML under the map. */
  note?: Overlay;
  /** Stays at the foot of the map's box. */
  credit?: ComponentChildren;
  /** Lies beside the ground's canvas, which is hidden until it is painted. */
  whilePainting?: ComponentChildren;
}

const FLIGHT_MS = 900;

/** The one map of all the games. It zooms, pans and points, and knows nothing of what it shows. */
export function MapView(props: MapProps) {
  const { label, bounds, paint, overprint, focus = null, onPick } = props;
  const { stretch = 1, aspect = 1, maxZoom = 16, reach } = props;
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const camera = useZoom(surface, { bounds, reach, size, stretch, aspect, maxZoom });
  const { live, whole } = camera;
  const motion = useSliding(live);
  const { drawn, sliding } = motion;
  const limitsOf = (view: Viewport | null) =>
    reach && view && !sameView(view, whole) ? reach : bounds;
  const { pointer, handlers, forget } = usePointer(surface, {
    camera,
    bounds: limitsOf(drawn),
    onPick,
  });
  // A device that can't keep up paints nothing in mid-move.
  const isResting = !sliding && !camera.held;
  const worthPainting = camera.destination ?? (isResting || !hurried.value ? drawn : null);
  const worthPrinting = camera.destination ?? (isResting ? drawn : null);
  // The whole map has a canvas of its own, so that no move uncovers a blank.
  const closeUp = worthPainting && !sameView(worthPainting, whole) ? worthPainting : null;
  // The land comes first, with all the device's time.
  const [hasGround, setHasGround] = useState(false);
  const within = props.bleeds ? undefined : bounds;
  const showsCloseUp = closeUp !== null || !sameView(drawn, whole) || !isResting;
  const isZoomed = drawn.zoom > 1.01 || Math.abs(aspectOf(drawn) - aspectOf(whole)) > 0.01;

  useEffect(() => {
    forget();
    camera.flyTo(focus, FLIGHT_MS);
  }, [JSON.stringify(focus)]);

  return (
    <div class="map">
      <div
        ref={surface}
        class="map-surface"
        data-sliding={sliding}
        role="application"
        aria-label={t`${{ map: label }}. Arrow keys move the pointer; plus and minus zoom.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it has keys of its own
        tabIndex={0}
        {...handlers}
      >
        {paint && (
          <Picture
            layer="ground"
            of={whole}
            onShow={() => setHasGround(true)}
            {...{ paint, within, live }}
          />
        )}
        {paint && showsCloseUp && (
          <Picture
            layer="ground"
            of={closeUp}
            within={within && limitsOf(closeUp)}
            {...{ paint, live }}
          />
        )}
        {props.wash && <Markings draw={props.wash} {...{ live, pointer, motion }} />}
        {overprint && hasGround && (
          <Picture
            layer="overprint"
            of={worthPrinting}
            paint={overprint}
            within={limitsOf(worthPrinting)}
            live={live}
          />
        )}
        {props.whilePainting}
        <Markings draw={props.children} {...{ live, pointer, motion }} />
        {props.credit}
      </div>
      <Margin draw={props.margin} {...{ live, pointer, motion }} />
      <p class="unseen" aria-live="polite">
        {pointer && document.activeElement === surface.current && props.announce?.(pointer)}
      </p>
      {props.note && <div class="map-note">{props.note(drawn, pointer)}</div>}
      <ZoomButtons camera={camera} isZoomed={isZoomed} around={pointer} />
    </div>
  );
}
