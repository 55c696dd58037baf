import type { Action, Card, View } from "../../generated/hideout";
import { listed } from "../../ui/words";
import { placeName, squareName } from "./board";
import { cardName } from "./words";

type Built = Extract<Action, { type: "ask" }>["question"];

/** A team-mate's suggestion, in words that tell it from any other. */
export function describe(action: Action, view: View): string | undefined {
  const { board, roster } = view;
  switch (action.type) {
    case "hide":
      return `Hide in ${placeName(board, action.place)}`;
    case "place-pawn":
      return `Put the pawn on ${squareName(action.at)}`;
    case "play-card":
      return `${action.card.rank} of ${action.card.suit} on ${roster[action.target]?.name}`;
    case "rest":
      return resting(action.discard ?? []);
    case "move":
      return `Hop to ${squareName(action.to)}`;
    case "ask":
      return asMenuWordsIt(action.question, view);
    case "ask-freely":
      return action.text ? `Ask “${action.text}”` : "Ask aloud";
    case "guess":
      return `Guess ${placeName(board, action.place)} for ${roster[action.opponent]?.name}`;
    case "cross-off": {
      const verb = action.crossed === false ? "Bring back" : "Cross off";
      return `${verb} ${placeName(board, action.place)} for ${roster[action.opponent]?.name}`;
    }
    case "write-note":
      return `Note “${action.text}”`;
    case "set-diagonal":
      return `At 45°, answer ${action.diagonal.replace("-", " or ")}`;
    default:
      return undefined;
  }
}

function resting(discard: Card[]): string {
  const names = discard.map((card) => cardName({ card })).sort();
  return names.length ? `Swap the ${listed(names)}` : "Rest without a swap";
}

function asMenuWordsIt(question: Built, { secrets }: View): string | undefined {
  for (const { template, choices } of secrets?.menu ?? []) {
    const same = choices.find((each) => JSON.stringify(each.question) === JSON.stringify(question));
    if (same) return template.replace("{}", () => same.blank);
  }
  return undefined;
}
