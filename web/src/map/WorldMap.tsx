import "./WorldMap.css";
import { t } from "@lingui/core/macro";
import { useMemo, useRef } from "preact/hooks";
import { remPixels } from "../ui/rem";
import { dark } from "../ui/settings";
import { useBox } from "../ui/useBox";
import { trueAspect, WORLD } from "./atlas/earth";
import { paintGround } from "./atlas/ground";
import type { NameKind } from "./atlas/kinds";
import { litLabels } from "./atlas/litNames";
import { atlasLabels } from "./atlas/names";
import { palette } from "./atlas/palette";
import { type Light, paintLights, placeAt, withSpots } from "./atlas/places";
import { byGroup } from "./atlas/tints";
import { useShapes } from "./atlas/useShapes";
import { Crosshair, Readings, readingBox } from "./Crosshair";
import { spokenCoordinates, wrapped } from "./degrees";
import { Lettering } from "./Lettering";
import { nameAt, type Printed, printLabels } from "./labels";
import { type MapProps, MapView } from "./MapView";
import { Pin, pinBoxes } from "./Pin";
import type { Overprint, Paint } from "./painting";
import { Rulers } from "./Rulers";
import type { Bounds, Point, Viewport } from "./viewport";

/** The ids of what is under a tap. */
export interface Hit {
  lit: string | null;
  /** The place whose printed name it is on. */
  named: string | null;
}

/** Points and bounds are in the atlas's units: see `onWorld`. */
type Props = Pick<MapProps, "focus" | "note" | "children"> & {
  /** Only this part of the world, which may run past 180°. Keep it the same object. */
  region?: Bounds;
  /** Colour in only the countries with these ids. Keep it the same object. */
  coloured?: Set<string>;
  /** Which names may show. "outline" is those of the oceans, continents and great circles. */
  names?: "outline" | readonly NameKind[];
  /** Places to light, by their ids. These are also the ones that a tap can hit. */
  lit?: Record<string, Light>;
  /** A place to pin, with lines out to its degrees. The pin names it, so nothing else does. */
  answer?: { at: Point; name: string } | null;
  onPick?: (point: Point, viewport: Viewport, hit: Hit) => void;
};

/** So that Fiji can be in the middle. */
const ROUND_THE_BACK: Bounds = { ...WORLD, x: -270, width: 540 };
const MOST_STRETCH = 1.3;
const NARROW_IN_REM = 36;
const DEEPEST_ZOOM = 48;

/** The atlas with its rulers, which show the position under the pointer. */
export function WorldMap(props: Props) {
  const { region, coloured, names, lit = {}, answer, onPick, children, ...rest } = props;
  const bounds = region ?? WORLD;
  const reach = rest.focus?.aspect && !region ? ROUND_THE_BACK : undefined;
  const box = useBox<HTMLDivElement>();
  const shapes = useShapes(Object.keys(lit));
  const printed = useRef<{ viewport: Viewport; names: Printed[] } | null>(null);
  const [colours, isDark] = [palette.value, dark.value];
  const kinds = typeof names === "string" ? [] : (names ?? []);

  const paint = useMemo((): Paint => {
    const tint = byGroup(isDark, coloured);
    return (context, viewport) => paintGround(context, viewport, colours, tint, "solid");
  }, [colours, isDark, coloured]);

  const overprint = useMemo((): Overprint | undefined => {
    if (kinds.length === 0 && Object.keys(lit).length === 0) return undefined;
    const places = withSpots(shapes, lit);
    return async function* (context, viewport, covered) {
      yield* paintLights(context, viewport, places, lit);
      const allows = (id: string, text: string) =>
        !answer || (text !== answer.name && !(id in lit));
      const labels = await atlasLabels(viewport, { kinds, allows }, colours);
      const pin = answer ? [...pinBoxes(viewport, answer), readingBox(viewport, answer.at)] : [];
      const own = litLabels(viewport, places, lit, colours);
      const wishes = [...furniture(viewport), ...pin, ...own, ...covered, ...labels];
      printed.current = { viewport, names: await printLabels(context, viewport, wishes) };
    };
  }, [colours, shapes, JSON.stringify([kinds, lit, answer])]);

  const hitAt = (point: Point, viewport: Viewport): Hit => {
    const print = overprint && printed.current;
    return {
      lit: placeAt(point, viewport, withSpots(shapes, lit)),
      named: print ? nameAt(print.viewport.project(point), print.names) : null,
    };
  };

  return (
    <div
      ref={box.ref}
      class="world-map"
      style={box.style}
      data-narrow={box.width <= NARROW_IN_REM}
      data-low={box.height <= 15}
      data-noted={!!rest.note}
    >
      <MapView
        label={t`World map`}
        {...{ bounds, reach, paint, overprint }}
        bleeds={!!region}
        stretch={region ? 1 : MOST_STRETCH}
        aspect={region && trueAspect(region.y + region.height / 2)}
        maxZoom={DEEPEST_ZOOM}
        margin={(viewport, pointer) => (
          <>
            <Rulers
              viewport={viewport}
              bounds={reach && viewport.zoom > 1 ? reach : bounds}
              read={[answer?.at, pointer].filter((at) => !!at)}
            />
            {answer && <Readings viewport={viewport} at={answer.at} look="answer" />}
            {pointer && <Readings viewport={viewport} at={pointer} look="pointer" />}
          </>
        )}
        announce={([x, y]) => spokenCoordinates(-y, wrapped(x))}
        onPick={onPick && ((at, viewport) => onPick(at, viewport, hitAt(at, viewport)))}
        {...rest}
      >
        {(viewport, pointer) => (
          <>
            {names === "outline" && <Lettering viewport={viewport} />}
            {answer && (
              <g class="answer-mark">
                <Crosshair viewport={viewport} at={answer.at} look="answer" />
                <Pin viewport={viewport} {...answer} />
              </g>
            )}
            {children?.(viewport, pointer)}
            {pointer && <Crosshair viewport={viewport} at={pointer} look="pointer" />}
          </>
        )}
      </MapView>
    </div>
  );
}

/** The corner for a game's own buttons, and the latitudes of a narrow map, which has no margin. */
function furniture({ width, height }: Viewport): Bounds[] {
  const rem = remPixels();
  const corner = { x: 0, y: height - 3.25 * rem, width: 11.5 * rem, height: 3.25 * rem };
  const ruler = { x: 0, y: 0, width: width <= NARROW_IN_REM * rem ? 2.25 * rem : 1, height };
  return [corner, ruler];
}
