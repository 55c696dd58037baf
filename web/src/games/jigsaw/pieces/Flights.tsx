import "./Flights.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Moved, View } from "../../../generated/jigsaw";
import { useShape } from "../puzzle";
import { puzzlerAt } from "../table";
import { findHome, fly } from "./flying";
import { LoosePiece } from "./Piece";

/** The pieces that are changing hands, in the air. */
export function Flights({ coming }: { coming: View }) {
  return coming.spin?.moves.map((move) => <Flight key={move.piece} move={move} coming={coming} />);
}

function Flight({ move: { piece, source, target }, coming }: { move: Moved; coming: View }) {
  const flight = useRef<HTMLDivElement>(null);
  const [left, top, right, bottom] = useShape(piece)?.bounds ?? [0, 0, 1, 1];
  useLayoutEffect(() => {
    const giver = source ?? "bank";
    const taker = target ?? "bank";
    const chosen = document.querySelector(`[data-launch="${piece}"]`);
    const from =
      chosen?.getBoundingClientRect() ??
      findHome(`${giver} beside ${piece}`, `${giver} ${piece}`, `${giver} beside`);
    const setAside = target !== null && puzzlerAt(coming, target).beside.includes(piece);
    const to = findHome(`${taker} ${setAside ? "beside" : piece}`, `${taker} beside`);
    chosen?.toggleAttribute("data-flown", true);
    if (flight.current) fly(flight.current, { from, to });
  }, []);
  return (
    <div
      ref={flight}
      class="jig-flight"
      style={{ aspectRatio: `${right - left} / ${bottom - top}` }}
    >
      <LoosePiece piece={piece} />
    </div>
  );
}
