import "./marks.css";
import type { Point, Viewport } from "./viewport";

interface PinProps {
  viewport: Viewport;
  at: Point;
  name: string;
}

export function Pin({ viewport, at, name }: PinProps) {
  const [x, y] = viewport.project(at);
  const labelBelow = y < 70;
  const side = x < viewport.width * 0.25 ? "start" : "middle";
  return (
    <g class="pin" transform={`translate(${x} ${y})`}>
      <circle r="9" />
      <circle r="16" opacity="0.5" />
      <path d="M0 0C-4-9-12-15-12-24a12 12 0 0 1 24 0C12-15 4-9 0 0Zm0-28a4 4 0 1 0 .01 0Z" />
      <text y={labelBelow ? 42 : -44} text-anchor={x > viewport.width * 0.75 ? "end" : side}>
        {name}
      </text>
    </g>
  );
}

interface Visit {
  place: string;
  lat: number | null;
  lon: number | null;
  right: boolean;
}

/** A dot for each right answer and a cross for each miss. The one pointed at shows its name. */
export function Visits(props: { visits: Visit[]; viewport: Viewport; pointer: Point | null }) {
  const { visits, viewport, pointer } = props;
  const marks = visits.flatMap(({ lat, lon, ...visit }) => {
    return lat === null || lon === null ? [] : [{ ...visit, at: [lon, -lat] as Point }];
  });
  const pixelsAway = ({ at }: { at: Point }) =>
    pointer ? Math.hypot(at[0] - pointer[0], at[1] - pointer[1]) * viewport.scale[0] : Infinity;
  const [nearest] = [...marks].sort((a, b) => pixelsAway(a) - pixelsAway(b));
  return (
    <>
      {marks.map(({ at, right }, index) => (
        <g key={index} class="visit" transform={`translate(${viewport.project(at)})`}>
          {right ? (
            <circle r="5.5" />
          ) : (
            <path d="M-6-3.5-3.5-6 0-2.5 3.5-6 6-3.5 2.5 0 6 3.5 3.5 6 0 2.5-3.5 6-6 3.5-2.5 0Z" />
          )}
        </g>
      ))}
      {nearest && pixelsAway(nearest) < 24 && (
        <Pin viewport={viewport} at={nearest.at} name={nearest.place} />
      )}
    </>
  );
}
