import "./Shade.css";
import { useId, useRef } from "preact/hooks";
import type { Bounds, Point, Viewport } from "../../../map/viewport";

interface Props {
  /** What stays clear. */
  region: Point[];
  bounds: Bounds;
  viewport: Viewport;
}

/** Slate and hatching over what the clues rule out. The newest part fades in. */
export function Shade({ region, bounds: { width, height }, viewport }: Props) {
  const hatch = useId();
  const history = useRef({ before: region, now: region });
  if (String(region) !== String(history.current.now)) {
    history.current = { before: history.current.now, now: region };
  }
  const { before } = history.current;
  const ring = (points: Point[]) => `M${points.map(viewport.project).join(" ")}z`;
  const board: Point[] = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  const fill = `url(#${hatch})`;
  return (
    <g class="ho-shade">
      <pattern
        id={hatch}
        width="7"
        height="7"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width="7" height="7" />
        <line y2="7" />
      </pattern>
      <path fill={fill} d={ring(board) + ring(before)} />
      <path key={String(region)} class="ho-fresh" fill={fill} d={ring(before) + ring(region)} />
      {String(region) !== String(board) && <path class="ho-boundary" d={ring(region)} />}
    </g>
  );
}
