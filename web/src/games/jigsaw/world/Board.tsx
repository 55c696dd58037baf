import "./Board.css";
import { t } from "@lingui/core/macro";
import { Edge, Lands, Name, Print } from "../pieces/Piece";
import { usePuzzle } from "../puzzle";
import { puzzlerAt, useJigsaw } from "../table";

interface Props {
  seat: number;
  small?: boolean;
}

/** One player's wooden tray, with the pieces that they have placed. */
export function Board({ seat, small = false }: Props) {
  const { view } = useJigsaw();
  const { width, height, pieces } = usePuzzle();
  const { placed, glow } = puzzlerAt(view, seat);
  const inPlace = pieces.filter(({ id }) => placed.includes(id));
  const missing = pieces.filter(({ id }) => !placed.includes(id));
  // A space's name would tell a reader where the piece goes.
  const named = glow ? pieces : inPlace;
  const isOnThisMap = (target: number | null) =>
    view.options.together ? target !== null : target === seat;
  const arrived = view.spin?.moves.find(({ target }) => isOnThisMap(target))?.piece;
  const snapped = puzzlerAt(view, seat).beside.includes(arrived ?? "") ? undefined : arrived;
  const needs = missing.map(({ name }) => name).join(", ");
  const whose = view.options.together
    ? t`Our map.`
    : t`${{ name: view.roster[seat]?.name ?? "" }}’s map.`;
  const toDo = needs ? t`Still to place: ${{ pieces: needs }}.` : t`Still to place: nothing.`;
  return (
    <svg
      class="jig-board"
      data-small={small}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`${whose} ${toDo}`}
    >
      {pieces.map(({ id, path }) => (
        <path key={id} class="jig-slot" d={path} data-home={`${seat} ${id}`} />
      ))}
      {!small &&
        missing.map((shape) => (
          <g key={shape.id} class="jig-missing">
            <Lands shape={shape} />
          </g>
        ))}
      {!small && inPlace.map(({ id, path }) => <path key={id} class="jig-thickness" d={path} />)}
      {inPlace.map((shape) => (
        <g key={shape.id} data-placed={shape.id}>
          <Print shape={shape} small={small} />
        </g>
      ))}
      {inPlace.map((shape) => (
        <g key={shape.id}>
          <Edge shape={shape} />
          {shape.id === snapped && <path class="jig-snap" d={shape.path} />}
        </g>
      ))}
      {/* Last, since on a TV a name may be wider than its piece. */}
      {!small &&
        named.map((shape) => (
          <g key={shape.id} class={placed.includes(shape.id) ? undefined : "jig-missing"}>
            <Name shape={shape} />
          </g>
        ))}
    </svg>
  );
}
