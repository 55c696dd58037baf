import { isAway, useTable } from "./table";

/** Whether a seat's people have all lost their connection. */
export function useAway(seat: number): boolean {
  const { room, link, mode } = useTable();
  const chair = room.seats[seat];
  if (!chair || chair.bot || !link.present.value || mode === "replay") return false;
  return chair.members.every(({ device }) => device !== room.device && isAway(link, device));
}
