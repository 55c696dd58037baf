import type { Waiting } from "../generated/solo";
import { lastPlayer, loadWaiting, type Player } from "../room/waiting";

export interface Returner {
  player: Player;
  waiting: Waiting;
}

/** More than a family: whoever answered last in a lesson is not the one at the teacher's desk. */
const A_CLASSFUL = 10;

/** Whoever last played alone on this device, or else a family's latest player. */
export async function loadReturner(): Promise<Returner | null> {
  const last = lastPlayer();
  const theirs = last && (await loadWaiting(last).catch(() => null));
  if (last && theirs && !theirs.is_new) return { player: last, waiting: theirs };
  const waiting = await loadWaiting(null);
  if (!waiting || waiting.household.length >= A_CLASSFUL) return null;
  return { player: { name: waiting.player.name }, waiting };
}
