import "./RoomCode.css";
import { useTable } from "./table";

/** A TV shows it on a strip of its own, where it stays to the end. */
export function RoomCode() {
  const { room, mode } = useTable();
  if (mode === "tv") return null;
  return (
    <p class="room-code">
      Room <b>{room.code}</b>
    </p>
  );
}
