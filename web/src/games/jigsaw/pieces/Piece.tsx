import "./Piece.css";
import { type Shape, useShape, viewBox } from "../puzzle";
import { drawingAddress } from "../sights";

const LINE_HEIGHT = 1.05;
/** In ems, from the middle of a line to its baseline. */
const BASELINE = 0.33;

interface Props {
  shape: Shape;
  /** Leaves out what would be too small to see. */
  small?: boolean;
}

/** The picture on a piece, in the board's coordinates. */
export function Print({ shape, small = false }: Props) {
  return (
    <>
      <path class="jig-water" d={shape.path} />
      {!small &&
        shape.shallows.map((band, depth) => <path key={depth} class="jig-shallows" d={band} />)}
      <Lands shape={shape} />
      {shape.sights.map(({ drawing, at: [x, y], size }) => (
        <image
          key={drawing}
          href={drawingAddress(drawing)}
          x={x - size / 2}
          y={y - size / 2}
          width={size}
          height={size}
        />
      ))}
    </>
  );
}

export function Lands({ shape }: Props) {
  return Object.entries(shape.lands).map(([continent, land]) => (
    <path key={continent} class="jig-land" data-region={continent} d={land} />
  ));
}

export function Name({ shape: { label, region } }: Props) {
  const [x, y] = label.at;
  const middle = (label.lines.length - 1) / 2;
  return (
    <text class="jig-name" data-region={region} style={{ "--lettered": `${label.size}px` }}>
      {label.lines.map((line, index) => (
        <tspan key={line} x={x} y={y} dy={`${(index - middle) * LINE_HEIGHT + BASELINE}em`}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

export function Edge({ shape }: Props) {
  return (
    <>
      <path class="jig-bevel" d={shape.path} />
      <path class="jig-edge" d={shape.path} />
    </>
  );
}

/** A piece on its own, as big as its container allows. Decorative: words stand beside it. */
export function LoosePiece({ piece, small }: { piece: string; small?: boolean }) {
  const shape = useShape(piece);
  if (!shape) return null;
  return (
    <svg class="jig-loose" viewBox={viewBox(shape.bounds)} aria-hidden="true">
      <path class="jig-halo" d={shape.path} />
      <path class="jig-thickness" d={shape.path} />
      <Print shape={shape} small={small} />
      <Edge shape={shape} />
      {!small && <Name shape={shape} />}
    </svg>
  );
}
