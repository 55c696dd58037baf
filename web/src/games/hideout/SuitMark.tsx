import "./SuitMark.css";
import type { Suit } from "./table";

const OUTLINES: Record<Suit | "guess", string> = {
  clubs:
    "M12 1.5a4.9 4.9 0 0 0-3.7 8.1A4.9 4.9 0 1 0 11 16.3c-.2 2.5-1.1 4.5-3 6.2h8c-1.9-1.7-2.8-3.7-3-6.2a4.9 4.9 0 1 0 2.7-6.7A4.9 4.9 0 0 0 12 1.5z",
  diamonds: "M12 1q3.5 6.2 8.5 11-5 4.8-8.5 11-3.5-6.2-8.5-11Q8.5 7.2 12 1z",
  hearts:
    "M12 22C9 17 1.5 13.5 1.5 8A5.4 5.4 0 0 1 12 6.4 5.4 5.4 0 0 1 22.5 8C22.5 13.5 15 17 12 22z",
  spades:
    "M12 1C9 6 2 9 2 14a4.8 4.8 0 0 0 9 2.3c-.2 2.5-1.1 4.5-3 6.2h8c-1.9-1.7-2.8-3.7-3-6.2A4.8 4.8 0 0 0 22 14C22 9 15 6 12 1z",
  guess:
    "M12 23C8 17 4.5 13.5 4.5 9a7.5 7.5 0 0 1 15 0c0 4.5-3.5 8-7.5 14zm0-11a3 3 0 0 0 0-6 3 3 0 0 0 0 6z",
};

/** A guess has no suit, and gets a pin. */
export function SuitMark({ suit }: { suit: Suit | null }) {
  return (
    <svg class="ho-suit" data-suit={suit} viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[suit ?? "guess"]} />
    </svg>
  );
}
