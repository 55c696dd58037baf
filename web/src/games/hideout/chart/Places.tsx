import "./Places.css";
import type { Board, Sheet } from "../../../generated/hideout";
import { type Bounds, clamp, type Viewport } from "../../../map/viewport";
import { remPixels } from "../../../ui/rem";
import { useHideout } from "../table";
import { CellPrint, cellsOf } from "./Cells";
import { placedCaptions } from "./captions";
import type { Mark } from "./marks";
import { type Dot, type Label, labelsFor } from "./naming";
import { edgesOf, hopPixels } from "./squares";

interface Props {
  board: Board;
  sheet: Sheet | undefined;
  bounds: Bounds;
  marks: Mark[];
  viewport: Viewport;
  /** Parts of the screen that names must not cover. */
  pieces: Bounds[];
}

const SMALLEST_PRINT = 10;
const SMALLEST_TV_PRINT_IN_REM = 0.75;
const NAME_SIZE_IN_REM = 0.8125;

export function Places({ board, sheet, bounds, marks, viewport, pieces }: Props) {
  const rem = remPixels();
  const smallestOnTv = useHideout().mode === "tv" ? SMALLEST_TV_PRINT_IN_REM * rem : 0;
  const captions = placedCaptions(sheet, bounds, viewport);
  const cells = cellsOf(captions, Math.max(SMALLEST_PRINT, smallestOnTv));
  const dotRadius = clamp(hopPixels(viewport) / 16, 2, rem / 5);
  const dots = board.places.map(([name, across, down], place): Dot => {
    const [x, y] = viewport.project([across, down]);
    return { name, at: [x, y + (cells?.dotDrop ?? 0)], mark: marks[place] ?? "plain" };
  });
  const size = Math.max(SMALLEST_PRINT + 1, NAME_SIZE_IN_REM * rem);
  const scene = { page: pageOf(board, viewport), pieces, dotRadius, size, cells };
  const labels = labelsFor(bestKnownFirst(dots, sheet), captions, scene);
  const symbolsAlone = cells?.names === null;
  return (
    <g class="ho-places">
      {cells && <CellPrint captions={captions} small={symbolsAlone} smallestKey={smallestOnTv} />}
      {labels.map((label) => (
        <Leader key={`${label.kind} ${label.wish.text}`} {...label} />
      ))}
      {dots.map((dot) => (
        <Spot key={dot.name} {...dot} radius={dotRadius} />
      ))}
      {labels.map((label) => (
        <Name key={`${label.kind} ${label.wish.text}`} {...label} />
      ))}
    </g>
  );
}

/** As much of the board as is on the screen. */
function pageOf(board: Board, viewport: Viewport): Bounds {
  const { left, top, right, bottom } = edgesOf(board, viewport);
  const [x, y] = [Math.max(left, 0), Math.max(top, 0)];
  const width = Math.min(right, viewport.width) - x;
  return { x, y, width, height: Math.min(bottom, viewport.height) - y };
}

function bestKnownFirst(dots: Dot[], sheet: Sheet | undefined): Dot[] {
  const ranks = new Map(sheet?.best_known?.map((name, rank) => [name, rank]));
  const rankOf = (dot: Dot) => ranks.get(dot.name) ?? 0;
  return [...dots].sort((a, b) => rankOf(a) - rankOf(b));
}

function Name({ kind, wish, box }: Label) {
  return (
    <text
      class="ho-name"
      data-mark={kind}
      x={box.x}
      y={box.y + box.height / 2}
      textLength={box.width}
      lengthAdjust="spacingAndGlyphs"
      style={{ font: wish.font.replace("{}", `${wish.size}px`) }}
    >
      {wish.text}
    </text>
  );
}

/** Ties a name to its dot, where a piece has pushed it more than a line away. */
function Leader({ wish: { at, size }, box }: Label) {
  const end = [
    clamp(at[0], box.x, box.x + box.width),
    clamp(at[1], box.y, box.y + box.height),
  ] as const;
  const isFar = Math.hypot(end[0] - at[0], end[1] - at[1]) > 1.25 * size;
  return isFar ? <path class="ho-leader" d={`M${at}L${end}`} /> : null;
}

function Spot({ at, radius, mark }: Dot & { radius: number }) {
  return (
    <g class="ho-dot" data-mark={mark} transform={`translate(${at}) scale(${radius})`}>
      {(mark === "possible" || mark === "picked") && (
        <circle class="ho-ring" r={mark === "picked" ? 3 : 1.9} />
      )}
      {mark === "crossed" || mark === "out" ? <path d="M-1-1L1,1M-1,1L1-1" /> : <circle r="0.9" />}
    </g>
  );
}
