/** The only words on the world map. Names of places would give answers away. */

import "./Lettering.css";
// Inline, since it may first be needed while the network is down.
import compass from "../art/compass.svg?inline";
import type { Group } from "../generated/room";
import { GROUP_SHAPES } from "../ui/groups";
import { TROPIC } from "./Graticule";
import type { Point, Viewport } from "./viewport";
import { onWorld } from "./world";

type Spot<Name> = [name: Name, lat: number, lon: number];

const OCEANS: Spot<string[]>[] = [
  [["Arctic Ocean"], 81, -150],
  [["Atlantic", "Ocean"], 33, -43],
  [["Pacific", "Ocean"], 14, -142],
  [["Pacific", "Ocean"], 29, 161],
  [["Indian", "Ocean"], -13, 78],
  [["Southern Ocean"], -56, 45],
];
const LINES: Spot<string>[] = [
  ["Tropic of Cancer", TROPIC, -138],
  ["Equator", 0, -106],
  ["Tropic of Capricorn", -TROPIC, -106],
];
const GROUP_TAGS: Spot<Group>[] = [
  ["NA", 45, -102],
  ["SAC", -11, -56],
  ["EUR", 56, 40],
  ["AFR", 15, 16],
  ["ASI", 46, 101],
  ["AAO", -24, 134],
  ["AAO", -78, 75],
];
const SIDE_PIXELS = 80;
const PIXELS_PER_DEGREE_FOR_ANY_PRINT = 1;
const PIXELS_PER_DEGREE_FOR_SMALL_PRINT = 2.2;

export function Lettering({ viewport }: { viewport: Viewport }) {
  const at = (lat: number, lon: number) => `translate(${viewport.project(onWorld(lat, lon))})`;
  const roomy = viewport.scale[0] > PIXELS_PER_DEGREE_FOR_SMALL_PRINT;
  if (viewport.scale[0] < PIXELS_PER_DEGREE_FOR_ANY_PRINT) return null;
  return (
    <g class={roomy ? "lettering" : "lettering cramped"}>
      {OCEANS.filter(([, lat, lon]) => isClearOfTheSides(viewport, onWorld(lat, lon))).map(
        ([words, lat, lon]) => (
          <text key={lon} class="ocean" transform={at(lat, lon)}>
            {words.map((word, line) => (
              <tspan key={word} x="0" dy={line ? "1.25em" : "0.3em"}>
                {word}
              </tspan>
            ))}
          </text>
        ),
      )}
      {roomy &&
        LINES.map(([name, lat, lon]) => (
          <text
            key={name}
            class={lat ? "line" : "line equator"}
            transform={at(lat, lon)}
            dy="-0.4em"
          >
            {name}
          </text>
        ))}
      {roomy && (
        <>
          <text class="line" transform={`${at(-46, 0)} rotate(-90)`} dy="-0.4em">
            Prime Meridian
          </text>
          <image href={compass} transform={at(-45, -135)} x="-36" y="-36" width="72" height="72" />
        </>
      )}
      {roomy &&
        viewport.zoom < 2 &&
        GROUP_TAGS.map(([group, lat, lon]) => (
          <g key={lon} class="group-tag" data-group={group} transform={at(lat, lon)}>
            <rect x="-2.3em" y="-0.85em" width="4.6em" height="1.7em" rx="0.85em" />
            <path d={GROUP_SHAPES[group]} />
            <text x="0.6em">{group}</text>
          </g>
        ))}
    </g>
  );
}

/** Once the map is zoomed, a name at its side would be cut in two or run into the latitudes. */
function isClearOfTheSides({ zoom, project, width }: Viewport, at: Point): boolean {
  const [x] = project(at);
  return zoom < 1.01 || (x > SIDE_PIXELS && x < width - SIDE_PIXELS / 2);
}
