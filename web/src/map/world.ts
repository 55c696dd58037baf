/** The flat world map, on which x is longitude and y is latitude turned upside down. */

import type { MultiPolygon, Polygon, Position } from "geojson";
import { useMemo } from "preact/hooks";
import { feature, mesh } from "topojson-client";
import type { Group } from "../generated/room";
import { once } from "../ui/once";
import { useLoaded } from "../ui/useLoaded";
import { type LandProperties, loadLands, SHADE_OPACITY } from "./lands";
import { inSight, type Outline, outlineOf, paintWaterlines, seaColours, stroke } from "./outlines";
import type { Paint } from "./painting";
import { inStages } from "./painting";
import type { Bounds, Point } from "./viewport";

export const WORLD: Bounds = { x: -180, y: -90, width: 360, height: 180 };

export function onWorld(lat: number, lon: number): Point {
  return [lon, -lat];
}

/** In degrees: how fine a shape need be for the whole world, a continent, and anything closer. */
const TOLERANCES = [1, 0.25, 0.08, 0];
const PAPER = "#fbf5e6";
const CLOSE_UP = 0.2;
const CLOSE_BORDER = "rgb(53 80 92 / 55%)";
const UNVISITED = "#e9dfc6";
const FILLS: Record<Group, string> = {
  AFR: "#f3cf55",
  ASI: "#f4a259",
  AAO: "#7db4e6",
  EUR: "#bda7e0",
  NA: "#ef97a2",
  SAC: "#92c783",
};

interface Layers {
  lands: (Outline & LandProperties)[];
  lakes: Outline[];
  borders: Outline[];
}

const flatten = (line: Position[]) => line.map(([lon = 0, lat = 0]) => onWorld(lat, lon));

function polygonsOf(shape: Polygon | MultiPolygon): Point[][][] {
  const polygons = shape.type === "Polygon" ? [shape.coordinates] : shape.coordinates;
  return polygons.map((rings) => rings.map(flatten));
}

/** Gives the layers at a level of detail, each made when first needed. */
const loadWorld = once(async () => {
  const { shapes, lands } = await loadLands("world");
  const lakes = feature(shapes, shapes.objects.lakes).features;
  const borders = mesh(shapes, shapes.objects.lands, (a, b) => a !== b).coordinates;
  const made = new Map<number, Layers>();
  const make = (tolerance: number): Layers => {
    const outlines = (shape: Polygon | MultiPolygon) =>
      polygonsOf(shape).map((rings) => outlineOf(rings, tolerance));
    return {
      lands: lands.flatMap(({ geometry, properties }) =>
        outlines(geometry).map((outline) => ({ ...outline, ...properties })),
      ),
      lakes: lakes.flatMap(({ geometry }) => outlines(geometry as Polygon | MultiPolygon)),
      borders: borders.map((line) => outlineOf([flatten(line)], tolerance)),
    };
  };
  return (coarsest: number): Layers => {
    const tolerance = TOLERANCES.find((each) => each <= coarsest) ?? 0;
    const layers = made.get(tolerance) ?? make(tolerance);
    made.set(tolerance, layers);
    return layers;
  };
});

/** With `visited`, only those countries are coloured in. */
export function useWorldPaint(visited?: Set<string>): Paint | undefined {
  const layersAt = useLoaded(loadWorld);
  const colours = seaColours();
  return useMemo(() => {
    if (!layersAt) return undefined;
    return function* (context, { pixel, visible }) {
      const seen = <Shape extends Outline>(shapes: Shape[]) => inSight(shapes, visible, pixel);
      const { lands, lakes, borders } = layersAt(pixel);
      context.rect(WORLD.x, WORLD.y, WORLD.width, WORLD.height);
      context.clip();
      context.fillStyle = colours.sea;
      context.fill();
      const rippled = seen(layersAt(4 * pixel).lands).filter(
        ({ bounds }) => bounds.width + bounds.height > 4 * pixel,
      );
      // On a small map, full-width ripples would fill the seas.
      yield* paintWaterlines(context, rippled, colours, Math.min(pixel, 0.36));
      yield* stroke(context, seen(lands), colours.coast, Math.min(1.5 * pixel, 0.9));
      yield* inStages(seen(lands), (land) => {
        const coloured = visited?.has(land.country) ?? true;
        context.fillStyle = coloured ? tint(FILLS[land.group], land.shade) : UNVISITED;
        context.fill(land.path, "evenodd");
      });
      // Pale borders suit the whole world, but up close a player has to count countries by them.
      const close = pixel < CLOSE_UP;
      yield* stroke(
        context,
        seen(borders),
        close ? CLOSE_BORDER : PAPER,
        Math.min(0.9 * pixel, 0.3),
      );
      context.fillStyle = colours.sea;
      yield* inStages(seen(lakes), (lake) => context.fill(lake.path, "evenodd"));
      yield* stroke(context, seen(lakes), colours.coast, 0.4 * pixel);
    };
  }, [layersAt, colours, visited]);
}

function tint(fill: string, shade: number): string {
  const opacity = SHADE_OPACITY[shade] ?? 1;
  const channel = (colour: string, at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map(
    (at) => channel(fill, at) * opacity + channel(PAPER, at) * (1 - opacity),
  );
  return `rgb(${mixed.map(Math.round)})`;
}
