import { Crown, Pause, Play, SkipForward } from "lucide-preact";
import { Button } from "../ui/Button";
import { Segmented } from "../ui/fields";
import { isAway, OPENER, useTable } from "./table";

export function PauseAndSkip({ onDone }: { onDone?: () => void }) {
  const { room, link } = useTable();
  const pause = () => link.command({ type: "pause", paused: !room.paused }).then(onDone);
  const skip = () => link.command({ type: "skip-turn", seq: room.seq }).then(onDone);
  return (
    <div class="row filled">
      <Button onClick={pause}>
        {room.paused ? <Play /> : <Pause />}
        {room.paused ? "Resume" : "Pause"}
      </Button>
      <Button onClick={skip}>
        <SkipForward /> Skip this turn
      </Button>
    </div>
  );
}

export function BotsPace() {
  const { room, link } = useTable();
  if (!room.seats.some((seat) => seat.bot)) return null;
  return (
    <Segmented
      label="Bots’ pace"
      choices={[
        ["slow", "Slow"],
        ["normal", "Normal"],
        ["fast", "Fast"],
      ]}
      value={room.speed}
      onChange={(speed) => link.command({ type: "set-speed", speed })}
    />
  );
}

/** Shows for a player while the host is away, and for whoever opened the room and lost it. */
export function TakeOver() {
  const { room, link, isHost, mine } = useTable();
  const opened = room.device === OPENER;
  const hostAway = isAway(link, room.host);
  if (isHost || !(opened || (hostAway && mine.length > 0))) return null;
  return (
    <Button onClick={() => link.command({ type: "take-host" })}>
      <Crown /> {opened ? "Be the host again" : "The host is away: take over"}
    </Button>
  );
}
