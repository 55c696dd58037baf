import "./Grid.css";
import type { Board } from "../../../generated/hideout";
import { clamp, type Point, type Viewport } from "../../../map/viewport";
import { remPixels } from "../../../ui/rem";
import { columnName, footing, HOP, isLit, type Reach, spotsRound } from "../board";

interface Props {
  board: Board;
  viewport: Viewport;
}

const RULER_GAP_IN_REM = 0.625;
const RULER_NAME_IN_REM = 0.9375;

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function corners({ board, viewport }: Props): [...Point, ...Point] {
  return [
    ...viewport.project([0, 0]),
    ...viewport.project([board.columns * HOP, board.rows * HOP]),
  ];
}

export function Grid({ board, viewport, pointer }: Props & { pointer: Point | null }) {
  const [left, top, right, bottom] = corners({ board, viewport });
  const side = HOP * viewport.scale[0];
  const lines = [
    ...upTo(board.columns).map((column) => `M${left + column * side},${top}V${bottom}`),
    ...upTo(board.rows).map((row) => `M${left},${top + row * side}H${right}`),
  ];
  const spot = pointer && footing(board, { x: pointer[0], y: pointer[1] });
  const [x, y] = spot ? viewport.project([spot.x, spot.y]) : [0, 0];
  const half = board.measure === "grid" ? side / 2 : 5;
  return (
    <g class="ho-grid">
      {board.measure === "grid" && <path d={lines.join("")} />}
      <path class="ho-edge" d={`M${left},${top}H${right}V${bottom}H${left}z`} />
      {spot && (
        <rect class="ho-pointer" x={x - half} y={y - half} width={2 * half} height={2 * half} />
      )}
    </g>
  );
}

/** Letters and numbers that hug the board, or the frame once the board outgrows it. */
export function Rulers({ board, viewport }: Props) {
  const [left, top, right, bottom] = corners({ board, viewport });
  const side = HOP * viewport.scale[0];
  const rem = remPixels();
  const gap = RULER_GAP_IN_REM * rem;
  const stride = Math.ceil((RULER_NAME_IN_REM * rem) / side);
  const marks = (count: number, start: number, end: number) =>
    upTo(count)
      .map((index) => ({ index, at: start + (index + 0.5) * side }))
      .filter(({ index, at }) => index % stride === 0 && at > 0 && at < end);
  const across = (edge: number) => clamp(edge, 0, viewport.width);
  const down = (edge: number) => clamp(edge, 0, viewport.height);
  const letters = (y: number) =>
    marks(board.columns, left, viewport.width).map(({ index, at }) => (
      <text key={index} x={at} y={y}>
        {columnName(index)}
      </text>
    ));
  const numbers = (x: number) =>
    marks(board.rows, top, viewport.height).map(({ index, at }) => (
      <text key={index} x={x} y={at}>
        {index + 1}
      </text>
    ));
  return (
    <g class="ho-rulers">
      <g>{letters(down(top) - gap)}</g>
      <g>{numbers(across(left) - gap)}</g>
      <g class="ho-far-side">{letters(down(bottom) + gap)}</g>
      <g class="ho-far-side">{numbers(across(right) + gap)}</g>
    </g>
  );
}

/** Where the pawn can hop. */
export function LitSpots({ board, reach, viewport }: Props & { reach: Reach }) {
  const side = HOP * viewport.scale[0];
  if (board.measure === "ruler") {
    const [cx, cy] = viewport.project([reach.from.x, reach.from.y]);
    return <circle class="ho-lit" cx={cx} cy={cy} r={reach.hops * side} />;
  }
  const size = side * 0.92;
  const lit = spotsRound(reach).filter((spot) => isLit(board, reach, spot));
  return (
    <g class="ho-lit">
      {lit.map((spot) => {
        const [x, y] = viewport.project([spot.x, spot.y]);
        const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
        return <rect key={`${spot.x},${spot.y}`} {...box} rx={size / 8} />;
      })}
    </g>
  );
}
