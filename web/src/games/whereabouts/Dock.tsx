import "./Dock.css";
import { Question } from "./Question";
import { Reveal } from "./Reveal";
import { CardStub, TurnStub } from "./Stub";
import { Ticking } from "./Ticking";
import { Turn } from "./Turn";
import { useWhereabouts } from "./types";
import type { Stage } from "./useStage";

/** The ticket below the board: whose turn it is, and all that they can do. */
export function Dock({ stage }: { stage: Stage }) {
  const { phase } = useWhereabouts().view;
  if (!("card" in phase) || stage.busy) {
    return (
      <section class="wa-dock paper" aria-label="Turn">
        <TurnStub />
        <Turn stage={stage} />
      </section>
    );
  }
  return (
    <section
      key={phase.card.number}
      class="wa-dock paper card"
      aria-label="Card"
      data-phase={phase.type}
      data-group={phase.card.group}
    >
      <CardStub card={phase.card} />
      {phase.type === "answering" && <Question phase={phase} />}
      {phase.type === "ticking" && <Ticking phase={phase} />}
      {phase.type === "revealed" && <Reveal phase={phase} />}
    </section>
  );
}
