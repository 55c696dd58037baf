import "./CardFace.css";
import { Lock, RotateCw } from "lucide-preact";
import type { Face } from "../../../generated/hideout";
import { counted } from "../../../ui/words";
import { smallCards } from "../layouts";
import { SuitMark } from "../SuitMark";
import { cardName, cardPowers, SUIT_ASKS } from "../words";

/** What is printed on a `.ho-card`. */
export function CardFace({ face }: { face: Face }) {
  const { rank, suit } = face.card;
  return (
    <>
      <span class="unseen">{cardName(face)}: </span>
      <span class="ho-rank" aria-hidden="true">
        {rank}
        {face.again && <RotateCw />}
      </span>
      <span class="ho-pip">
        <SuitMark suit={suit} />
      </span>
      <span class="ho-asks">{SUIT_ASKS[suit]} </span>
      <span class="ho-powers">
        {smallCards.value ? counted(face.hops, "hop") : cardPowers(face)}
        {smallCards.value && face.private && <Lock role="img" aria-label="secret" />}
      </span>
      {face.again && <span class="unseen">, and another turn</span>}
    </>
  );
}
