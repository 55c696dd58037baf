import "./Pin.css";
import type { Point, Viewport } from "./viewport";

interface Props {
  viewport: Viewport;
  at: Point;
  name: string;
}

export function Pin({ viewport, at, name }: Props) {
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
