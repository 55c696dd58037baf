import { type ReadonlySignal, useSignal } from "@preact/signals";
import { easeCubicOut } from "d3-ease";
import { select } from "d3-selection";
import "d3-transition";
import { zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { tempo } from "../ui/settings";
import { type Bounds, fit, type Point, type Size, type Viewport, viewportOf } from "./viewport";

/** Where the map should fly to. Null is the whole map. */
export type Focus = { at: Point; zoom: number } | null;

export interface Camera {
  /** It changes on every frame of a move, and so does any component that reads its `value`. */
  live: ReadonlySignal<Viewport>;
  whole: Viewport;
  /** Throughout a drag, pinch or flight, however slowly its frames come. */
  held: boolean;
  flyTo: (focus: Focus, ms: number) => void;
  zoomBy: (factor: number, around: Point | null) => void;
  panBy: (pixels: Point) => void;
}

interface Setting {
  bounds: Bounds;
  size: Size;
  stretch: number;
  maxZoom: number;
}

export const ZOOM_STEP = 2;
const BUTTON_ZOOM_MS = 250;

export function useZoom(surface: RefObject<HTMLElement | null>, setting: Setting): Camera {
  const { bounds, size, stretch, maxZoom } = setting;
  const [held, setHeld] = useState(false);
  const behaviour = useMemo(() => zoom<HTMLElement, unknown>().clickDistance(6), []);
  const whole = useMemo(
    () => viewportOf(size, fit(bounds, size, stretch)),
    [bounds, size, stretch],
  );
  const live = useSignal(whole);
  const aim = useRef<Focus>(null);

  const selection = () => select(surface.current as HTMLElement);
  const during = (ms: number) =>
    selection()
      .transition()
      .duration(ms * tempo.peek())
      .ease(easeCubicOut);
  const corners = (): [Point, Point] => [
    whole.project([bounds.x, bounds.y]),
    whole.project([bounds.x + bounds.width, bounds.y + bounds.height]),
  ];
  const screen = (): [Point, Point] => [
    [0, 0],
    [size.width, size.height],
  ];
  const transformFor = (focus: Focus) => {
    if (!focus) return zoomIdentity;
    const [x, y] = whole.project(focus.at);
    const centred = zoomIdentity.translate(size.width / 2, size.height / 2).scale(focus.zoom);
    return behaviour.constrain()(centred.translate(-x, -y), screen(), corners());
  };

  // Runs again when the box changes size, and keeps looking at the same place.
  useLayoutEffect(() => {
    behaviour.extent(screen()).translateExtent(corners()).scaleExtent([1, maxZoom]);
    selection().call(behaviour).on("dblclick.zoom", null);
    behaviour.on("zoom", (event) => {
      const now = viewportOf(size, whole, event.transform);
      if (!sameView(now, live.peek())) live.value = now;
    });
    behaviour.on("start.held", () => setHeld(true)).on("end.held", () => setHeld(false));
    behaviour.on("end", null).transform(selection(), transformFor(aim.current));
    behaviour.on("end", () => {
      const { invert, zoom } = live.peek();
      aim.current = { at: invert([size.width / 2, size.height / 2]), zoom };
    });
  }, [whole, maxZoom]);

  return {
    live,
    whole,
    held,
    flyTo: (focus, ms) => {
      aim.current = focus;
      behaviour.transform(during(ms), transformFor(focus));
    },
    zoomBy: (factor, around) => {
      const pixel = around ? live.peek().project(around) : undefined;
      behaviour.scaleBy(during(BUTTON_ZOOM_MS), factor, pixel);
    },
    panBy: ([x, y]) => {
      const { zoom } = live.peek();
      behaviour.translateBy(selection(), x / zoom, y / zoom);
    },
  };
}

function sameView(a: Viewport, b: Viewport): boolean {
  return a.transform === b.transform && a.width === b.width && a.height === b.height;
}
