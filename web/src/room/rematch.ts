import { go } from "../router";
import type { Mode, Room } from "./table";
import { keepToken, tokenFor } from "./tokens";

/** A rematch or a change of game is a new room that knows the same tokens. */
export function followRematch(room: Room, mode: Mode): void {
  if (!room.rematch) return;
  if (!tokenFor(room.rematch)) keepToken(room.rematch, tokenFor(room.code));
  go(`/room/${room.rematch}${mode === "tv" ? "/tv" : ""}`, { instead: room.phase === "lobby" });
}
