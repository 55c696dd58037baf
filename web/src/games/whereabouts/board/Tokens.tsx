import "./Tokens.css";
import { Face } from "../../../ui/Face";
import { useWhereabouts } from "../table";
import { COLUMNS, cellOf, ROWS, spaceName } from "./spaces";

const MOST_ABREAST = 3;

// Fractions of the track's depth.
const SIZE = { alone: 0.66, inPair: 0.54, inCrowd: 0.44 };
const STEP = { inPair: 0.42, inCrowd: 0.26, down: 0.19 };

export function Tokens({ spaces }: { spaces: (number | null)[] }) {
  const { room, view } = useWhereabouts();
  return (
    <div class="wa-tokens">
      {room.seats.map(({ face, name }, seat) => {
        const space = spaces[seat] ?? null;
        if (space === null) return null;
        const { column, row } = cellOf(space);
        const sharers = spaces.flatMap((each, sharer) => (each === space ? [sharer] : []));
        const style = {
          left: centre(column, COLUMNS),
          top: centre(row, ROWS),
          ...standing(sharers.indexOf(seat), sharers.length),
        };
        return (
          <span key={seat} class="wa-token" style={style} data-playing={seat === view.turn}>
            <Face face={face} name={`${name} is on ${spaceName(view.track[space] ?? "")}`} />
          </span>
        );
      })}
    </div>
  );
}

/** Tokens huddle at the top of their space, clear of its label and of the map's degrees. */
function standing(place: number, crowd: number) {
  const size = [SIZE.alone, SIZE.inPair][crowd - 1] ?? SIZE.inCrowd;
  const abreast = crowd > MOST_ABREAST ? Math.ceil(crowd / 2) : crowd;
  const rank = Math.floor(place / abreast);
  const fromMiddle = (place % abreast) - (abreast - 1) / 2;
  const step = abreast === 2 ? STEP.inPair : STEP.inCrowd;
  return {
    "--size": size,
    "--across": fromMiddle * step,
    "--down": (size - 1) / 2 + rank * STEP.down,
  };
}

/** The two ends are as deep as the track, and the cells between share the rest. */
function centre(index: number, count: number): string {
  if (index === 0) return "calc(0% + var(--track) / 2)";
  if (index === count - 1) return "calc(100% - var(--track) / 2)";
  return `calc(var(--track) + (100% - 2 * var(--track)) * ${(index - 0.5) / (count - 2)})`;
}
