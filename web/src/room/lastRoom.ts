/** The room that this device last sat in, for finding the way back without its code. */

import { recall, remember } from "../ui/storage";

const WORTH_RETURNING_MS = 12 * 60 * 60 * 1000;

interface LastRoom {
  code: string;
  game: string;
  at: number;
}

export function lastRoom(): LastRoom | null {
  const room = recall<LastRoom | null>("last-room", null);
  return room && Date.now() - room.at < WORTH_RETURNING_MS ? room : null;
}

export function rememberRoom(code: string, game: string): void {
  remember("last-room", { code, game, at: Date.now() });
}

export function forgetRoom(code: string): void {
  if (lastRoom()?.code === code) remember("last-room", null);
}
