import "./LitSpots.css";
import type { Board } from "../../../generated/hideout";
import type { Viewport } from "../../../map/viewport";
import { isLit, type Reach, spotsRound } from "../board";
import { hopPixels } from "./squares";

interface Props {
  board: Board;
  reach: Reach;
  viewport: Viewport;
}

/** Where the pawn can hop. */
export function LitSpots({ board, reach, viewport }: Props) {
  const side = hopPixels(viewport);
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
