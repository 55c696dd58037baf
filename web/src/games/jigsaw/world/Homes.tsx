import "./Homes.css";
import type { View } from "../../../generated/jigsaw";
import { ofType } from "../../../room/table";
import { Lands, Name } from "../pieces/Piece";
import { type Shape, usePuzzle } from "../puzzle";
import { copiesHeld, puzzlerAt, useJigsaw } from "../table";

const ARROW = 34;

/** Where the pieces on offer belong. A tap here does what a tap on the piece does. */
export function Homes({ seat }: { seat: number }) {
  const { view, offers, take } = useJigsaw();
  const { width, height, pieces } = usePuzzle();
  const glowing = view.turn === seat ? glowingIn(view, seat) : [];
  const collect = (piece: string) => {
    const offer = ofType(offers, "collect").find(({ action }) => action.piece === piece);
    if (offer) void take(offer);
  };
  const isNeeded = (piece: string) => copiesHeld(puzzlerAt(view, seat), piece) === 0;
  const homes = pieces.filter(({ id }) => glowing.includes(id) && isNeeded(id));
  if (homes.length === 0) return null;
  return (
    <svg class="jig-homes" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {homes.map((shape) => (
        <g key={shape.id} class="jig-home" onPointerUp={() => collect(shape.id)}>
          <path class="jig-glow" d={shape.path} />
          <Lands shape={shape} />
          <path class="jig-outline" d={shape.path} />
          <Name shape={shape} />
          {glowing.length === 1 && <Trail to={shape} />}
        </g>
      ))}
    </svg>
  );
}

/** For a player who finds each space for themselves, a glow is only the hint. */
function glowingIn(view: View, seat: number): string[] {
  const { phase } = view;
  const { glow } = puzzlerAt(view, seat);
  if (phase.type === "placing") return glow || phase.hinted ? [phase.piece] : [];
  return phase.type === "collecting" && glow ? phase.pieces : [];
}

/** Dots from the tray up to the piece's name, for a child who can't read "drag". */
function Trail({ to: { label } }: { to: Shape }) {
  const { width, height } = usePuzzle();
  const [x, middle] = label.at;
  const y = middle + (label.lines.length * label.size) / 2 + ARROW / 2;
  if (y + 2 * ARROW > height) return null;
  const bend = (y + height) / 2;
  const path = `M${x} ${y + 1.7 * ARROW}C${x} ${bend + ARROW} ${width / 2} ${bend} ${width / 2} ${height}`;
  return (
    <g class="jig-trail">
      <path d={path} />
      <path d={path} />
      <polygon
        points={`${x},${y} ${x + ARROW * 0.6},${y + ARROW} ${x - ARROW * 0.6},${y + ARROW}`}
      />
    </g>
  );
}
