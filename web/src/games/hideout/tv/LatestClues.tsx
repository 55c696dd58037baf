import "./LatestClues.css";
import type { HeardClue } from "../../../generated/hideout";
import { Exchange } from "../Exchange";

/** In letters. A longer question may need both lines to itself. */
const FITS_ONE_LINE = 42;

/** Two, since a turn's guess follows hard on its question. */
export function LatestClues({ log }: { log: HeardClue[] }) {
  const bothFit = log.slice(-2).every((clue) => clue.text.length <= FITS_ONE_LINE);
  const first = log.length - (bothFit ? 2 : 1);
  return (
    <section class="ho-latest" role="log" aria-label="Latest clues">
      {log.map((clue, number) => number >= first && <Exchange key={number} clue={clue} />)}
    </section>
  );
}
