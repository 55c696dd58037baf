import "./ClueLine.css";
import { Lock } from "lucide-preact";
import type { HeardClue } from "../../../generated/hideout";
import { SuitMark } from "../SuitMark";
import { answerWords } from "../words";

interface Props {
  clue: HeardClue;
  /** Says who was speaking, where the page doesn't. */
  lead?: string;
  left?: number | null;
}

export function ClueLine({ clue, lead, left = null }: Props) {
  return (
    <li class="ho-clue">
      <SuitMark suit={clue.suit} />
      <p>
        <span class="soft">
          {lead && <strong>{lead}: </strong>}
          {clue.text}
        </span>
        <b>
          {answerWords(clue)} {clue.private && <Lock role="img" aria-label="Private" />}
        </b>
      </p>
      {left !== null && <small>{left} left</small>}
    </li>
  );
}
