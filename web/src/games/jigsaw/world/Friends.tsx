import "./Friends.css";
import { Puzzle, WifiOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAway } from "../../../room/useAway";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Face } from "../../../ui/Face";
import { puzzlerAt, useJigsaw } from "../table";
import { Board } from "./Board";
import { World } from "./World";

/** Everyone else's map, in miniature. A tap shows it large. */
export function Friends({ featured }: { featured: number }) {
  const { room } = useJigsaw();
  const [visited, setVisited] = useState<number | null>(null);
  const count = room.seats.length - 1;
  return (
    <>
      <ul
        class="jig-friends"
        aria-label="The other players"
        data-count={count}
        style={{ "--friends": count }}
      >
        {room.seats.map(
          (_, seat) =>
            seat !== featured && <Friend key={seat} seat={seat} onVisit={() => setVisited(seat)} />,
        )}
      </ul>
      {visited !== null && (
        <Dialog title={`${room.seats[visited]?.name}’s world`} onClose={() => setVisited(null)}>
          <World seat={visited} />
        </Dialog>
      )}
    </>
  );
}

function Friend({ seat, onVisit }: { seat: number; onVisit: () => void }) {
  const { room, view, mode } = useJigsaw();
  const away = useAway(seat);
  const chair = room.seats[seat];
  const { placed, beside } = puzzlerAt(view, seat);
  if (!chair) return null;
  return (
    <li class="jig-friend" aria-current={view.turn === seat && view.phase.type !== "over"}>
      <Face face={chair.face} />
      <h2 class="one-line">{chair.name}</h2>
      {away && <WifiOff class="jig-away" role="img" aria-label="Not connected" />}
      <Board seat={seat} small />
      <p data-home={`${seat} beside`}>
        <Puzzle />
        <b>{placed.length}</b>
        <span class="jig-in-full">
          <b> of {Object.keys(view.names).length}</b>
          {beside.length > 0 && (
            <>
              {` +${beside.length}`}
              <span class="unseen"> beside the map</span>
            </>
          )}
        </span>
      </p>
      {mode !== "tv" && (
        <Button look="plain" aria-label={`See ${chair.name}’s world`} onClick={onVisit} />
      )}
    </li>
  );
}
