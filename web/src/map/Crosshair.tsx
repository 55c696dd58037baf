import "./Crosshair.css";
import { latitude, longitude } from "./degrees";
import { clamp, type Point, type Viewport } from "./viewport";

interface Props {
  viewport: Viewport;
  at: Point;
  look: "pointer" | "answer";
}

export function Crosshair({ viewport, at, look }: Props) {
  const [x, y] = viewport.project(at);
  const { width, height } = viewport;
  // Longer than the box, so that the ends stay out of sight while the drawing slides.
  const path = `M${x} ${-height}v${3 * height}M${-width} ${y}h${3 * width}`;
  return <path class={`crosshair ${look}`} d={path} />;
}

/** A point's degrees, on the rulers. */
export function Readings({ viewport, at, look }: Props) {
  const { width, height } = viewport;
  const [x, y] = viewport.project(at);
  return (
    <g class={`crosshair ${look}`}>
      {x >= 0 && x <= width && (
        <g transform={`translate(${clamp(x, 40, width - 40)} 0)`}>
          <rect x="-2.7em" y="-1.55em" width="5.4em" height="1.7em" rx="0.4em" />
          <text y="-0.7em">{longitude(at[0])}</text>
        </g>
      )}
      {y >= 0 && y <= height && (
        <g transform={`translate(0 ${clamp(y, 12, height - 12)})`}>
          <rect y="-0.85em" width="4.8em" height="1.7em" rx="0.4em" />
          <text x="2.4em">{latitude(-at[1])}</text>
        </g>
      )}
    </g>
  );
}
