import "./Rulers.css";
import { meridianName, parallelName } from "./degrees";
import { gridlines } from "./gridlines";
import type { Viewport } from "./viewport";

/** The degrees, in the margin round the map. */
export function Rulers({ viewport }: { viewport: Viewport }) {
  const { meridians, parallels } = gridlines(viewport);
  return (
    <g class="rulers">
      {meridians.map(({ lon, x }) => (
        <g
          key={lon}
          data-edge={x < 20 || x > viewport.width - 20}
          transform={`translate(${x} 0)`}
          text-anchor="middle"
        >
          <text dy="-0.5em">{meridianName(lon)}</text>
          <text class="far-side" y={viewport.height} dy="1.25em">
            {meridianName(lon)}
          </text>
        </g>
      ))}
      {parallels.map(({ lat, y }) => (
        <g
          key={lat}
          data-edge={y < 8 || y > viewport.height - 8}
          transform={`translate(0 ${y})`}
          dominant-baseline="central"
        >
          <text class="west-side" dx="-0.35em" text-anchor="end">
            {parallelName(lat)}
          </text>
          <text class="far-side" x={viewport.width} dx="0.35em">
            {parallelName(lat)}
          </text>
        </g>
      ))}
    </g>
  );
}
