import "./Rulers.css";
import type { Board } from "../../../generated/hideout";
import { clamp, type Viewport } from "../../../map/viewport";
import { remPixels } from "../../../ui/rem";
import { columnName } from "../board";
import { edgesOf, hopPixels } from "./squares";

const RULER_GAP_IN_REM = 0.625;
const RULER_NAME_IN_REM = 0.9375;
/** Letters and numbers that hug the board, or the frame once the board outgrows it. */
export function Rulers({ board, viewport }: { board: Board; viewport: Viewport }) {
  const { left, top, right, bottom } = edgesOf(board, viewport);
  const side = hopPixels(viewport);
  const rem = remPixels();
  const gap = RULER_GAP_IN_REM * rem;
  const stride = Math.ceil((RULER_NAME_IN_REM * rem) / side);
  const marks = (count: number, start: number, end: number) => {
    const all = Array.from({ length: count }, (_, index) => ({
      index,
      at: start + (index + 0.5) * side,
    }));
    return all.filter(({ index, at }) => index % stride === 0 && at > 0 && at < end);
  };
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
