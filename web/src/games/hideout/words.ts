import type { Face, HeardClue } from "../../generated/hideout";
import { capitalised, counted } from "../../ui/words";
import type { Suit } from "./table";

export const SUIT_ASKS: Record<Suit, string> = {
  clubs: "Closer or further?",
  diamonds: "Which direction?",
  hearts: "Ask about the name",
  spades: "Ask about the place",
};

const ROYALS: Record<string, string> = { J: "Jack", Q: "Queen", K: "King", A: "Ace" };

export function cardName({ card }: Pick<Face, "card">): string {
  return `${ROYALS[card.rank] ?? card.rank} of ${card.suit}`;
}

export function cardPowers(face: Face): string {
  return counted(face.hops, "hop") + (face.private ? " · secret" : "");
}

export function answerWords({ answer, suit }: HeardClue): string {
  if (answer === null) return "Told in secret";
  if (answer === "same") return "The same";
  if (answer === "here") return "Right here";
  return answer === "yes" && suit === null ? "Found!" : capitalised(answer);
}
