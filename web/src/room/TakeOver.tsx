import { Crown } from "lucide-preact";
import { Button } from "../ui/Button";
import { isAway, OPENER, useTable } from "./table";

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
