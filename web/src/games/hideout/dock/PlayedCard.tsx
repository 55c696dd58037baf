import "./PlayedCard.css";
import type { Face } from "../../../generated/hideout";
import { SuitMark } from "../SuitMark";
import { cardName, cardPowers, SUIT_ASKS } from "../words";

/** The card in play, where a whole card would be too small to read. */
export function PlayedCard({ face }: { face: Face }) {
  const { rank, suit } = face.card;
  return (
    <section key={cardName(face)} class="ho-played" aria-label="In play" data-suit={suit}>
      <span class="ho-played-index" role="img" aria-label={cardName(face)}>
        {rank}
        <SuitMark suit={suit} />
      </span>
      <p>
        <b>{SUIT_ASKS[suit]}</b> {cardPowers(face)}
      </p>
    </section>
  );
}
