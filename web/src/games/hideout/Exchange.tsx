import "./Exchange.css";
import type { HeardClue } from "../../generated/hideout";
import { Face } from "../../ui/Face";
import { useHideout } from "./types";
import { answerWords } from "./words";

/** A question and its answer, each beside the face that said it. */
export function Exchange({ clue }: { clue: HeardClue }) {
  const { seats } = useHideout().room;
  const [asker, target] = [seats[clue.asker], seats[clue.target]];
  if (!asker || !target) return null;
  return (
    <p class="ho-exchange paper" data-found={clue.suit === null && clue.answer === "yes"}>
      <Face face={asker.face} name={`${asker.name} asks:`} />
      <span>{clue.text}</span>
      <Face face={target.face} name={`${target.name} answers:`} />
      <b>{answerWords(clue)}</b>
    </p>
  );
}
