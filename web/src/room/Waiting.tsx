import { FastForward } from "lucide-preact";
import { Button } from "../ui/Button";
import { isAway, useTable } from "./table";

/** Stops waiting for a bot. Shows only while one is awaited. */
export function Hurry({ label = "Skip ahead" }: { label?: string }) {
  const { room, link } = useTable();
  const botAwaited = room.awaited.some((seat) => room.seats[seat]?.bot);
  if (!botAwaited || room.device === null || room.paused) return null;
  return (
    <Button onClick={() => link.post("hurry")}>
      {label} <FastForward />
    </Button>
  );
}

/** Whether a seat's people have all lost their connection. */
export function useAway(seat: number): boolean {
  const { room, link, mode } = useTable();
  const chair = room.seats[seat];
  if (!chair || chair.bot || !link.present.value || mode === "replay") return false;
  return chair.members.every(({ device }) => device !== room.device && isAway(link, device));
}
