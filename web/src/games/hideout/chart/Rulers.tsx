import "./Rulers.css";
import type { Board } from "../../../generated/hideout";
import { type Bounds, boxRound, clamp, overlaps, type Viewport } from "../../../map/viewport";
import { remPixels } from "../../../ui/rem";
import { columnName } from "../board";
import { useHideout } from "../table";
import { edgesOf, hopPixels } from "./squares";

const RULER_GAP_IN_REM = 0.625;
const RULER_NAME_IN_REM = 0.9375;
interface Props {
  board: Board;
  viewport: Viewport;
  /** A name that they would cover is left to the ruler opposite. */
  buttons: Bounds;
}

/** Letters and numbers that hug the board, or the frame once the board outgrows it. */
export function Rulers({ board, viewport, buttons }: Props) {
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
  // A television hides its buttons.
  const showsButtons = useHideout().mode !== "tv";
  const printed = (text: string | number, x: number, y: number) =>
    !(showsButtons && overlaps(buttons, boxRound([x, y], gap / 2))) && (
      <text key={text} x={x} y={y}>
        {text}
      </text>
    );
  const letters = (y: number) =>
    marks(board.columns, left, viewport.width).map(({ index, at }) =>
      printed(columnName(index), at, y),
    );
  const numbers = (x: number) =>
    marks(board.rows, top, viewport.height).map(({ index, at }) => printed(index + 1, x, at));
  return (
    <g class="ho-rulers">
      <g>{letters(down(top) - gap)}</g>
      <g>{numbers(across(left) - gap)}</g>
      <g class="ho-far-side">{letters(down(bottom) + gap)}</g>
      <g class="ho-far-side">{numbers(across(right) + gap)}</g>
    </g>
  );
}
