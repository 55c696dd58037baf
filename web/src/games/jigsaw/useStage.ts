import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../generated/jigsaw";
import { tempo } from "../../ui/settings";
import { type JigsawOffer, useJigsaw } from "./table";

export const SPIN_MS = 2400;
export const FLIGHT_MS = 450;
/** Long enough to see where the spinner stopped. */
const REST_MS = 400;

export type Motion = "spinning" | "flying" | null;

/** The server is always ahead. This holds the table still until the spinner or a piece lands. */
export interface Stage {
  view: View;
  offers: JigsawOffer[];
  motion: Motion;
  /** What the table will show once the motion is over. */
  coming: View;
}

export function useStage(): Stage {
  const { view, offers } = useJigsaw();
  const shown = useRef({ view, offers });
  const [landed, setLanded] = useState("");
  const due = tempo.value > 0 ? motionBetween(shown.current.view, view) : null;
  const scene = `${due} ${view.spin?.number}`;
  const motion = scene === landed ? null : due;
  if (!motion) shown.current = { view, offers };

  useEffect(() => {
    if (!motion) return setLanded("");
    const ms = motion === "spinning" ? SPIN_MS + REST_MS : FLIGHT_MS;
    const timer = setTimeout(() => setLanded(scene), ms * tempo.value);
    return () => clearTimeout(timer);
  }, [scene, motion]);
  return { ...shown.current, motion, coming: view };
}

function motionBetween({ spin: before }: View, { spin: after }: View): Motion {
  if (!after) return null;
  if (after.number > (before?.number ?? 0)) return "spinning";
  const moved = after.number === before?.number && after.moves.length > before.moves.length;
  return moved ? "flying" : null;
}
