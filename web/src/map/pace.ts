/** Whether this device keeps up with a moving map. One that doesn't is given less to draw. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { clamp } from "./viewport";

const FRAME_MS = 1000 / 60;
const FRAMES_JUDGED = 8;
const MOST_MISSED = 3;
/** So that one long hitch is not held against a quick device. */
const MOST_MISSED_AT_ONCE = 2;
/** Then it is tried again, since it may only have been busy with something else. */
const PATIENCE_MS = 20_000;

const behind = signal(false);
export const hurried: ReadonlySignal<boolean> = behind;

/** Times each frame, until the function that it returns is called. */
export function watchPace(): () => void {
  let missed: number[] = [];
  let last = Infinity;
  const judge = (time: number) => {
    const skipped = clamp(Math.round((time - last) / FRAME_MS) - 1, 0, MOST_MISSED_AT_ONCE);
    missed = [...missed, skipped].slice(-FRAMES_JUDGED);
    last = time;
    if (missed.reduce((sum, each) => sum + each) > MOST_MISSED) fallBehind();
    else frame = requestAnimationFrame(judge);
  };
  let frame = requestAnimationFrame(judge);
  return () => cancelAnimationFrame(frame);
}

function fallBehind(): void {
  behind.value = true;
  setTimeout(() => {
    behind.value = false;
  }, PATIENCE_MS);
}
