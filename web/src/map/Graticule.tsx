import "./Graticule.css";
import { gridlines } from "./gridlines";
import type { Point, Viewport } from "./viewport";

export const TROPIC = 23.44;

export function Graticule({ viewport }: { viewport: Viewport }) {
  const { meridians, parallels } = gridlines(viewport);
  const line = (from: Point, to: Point) => `M${viewport.project(from)}L${viewport.project(to)}`;
  const across = (lat: number) => line([-180, -lat], [180, -lat]);
  const down = (lon: number) => line([lon, -90], [lon, 90]);
  const grid = [
    ...meridians.map(({ lon }) => down(lon)),
    ...parallels.map(({ lat }) => across(lat)),
  ];
  return (
    <g class="graticule">
      <path d={grid.join("")} />
      <path class="tropics" d={across(TROPIC) + across(-TROPIC)} />
      <path class="prime-meridian" d={down(0)} />
      <path class="equator" d={across(0)} />
    </g>
  );
}
