import type { View } from "../../../generated/whereabouts";
import { useWhereabouts } from "../table";

/** The view's prompt names everyone who is awaited, which can fill a screen. This names one. */
export function Prompt() {
  const { room, view, offers } = useWhereabouts();
  const task = room.awaited.length === 1 ? undefined : sharedTask(view);
  // A player who has appealed may carry on, but the task is the others'.
  const [offer] = offers.filter(({ action }) => action.type !== "carry-on");
  const next = view.roster[offer?.seat ?? -1]?.name;
  let words = view.prompt;
  if (task) words = next ? `${next}, ${task.told}` : task.watched;
  return <h2 class="wa-dock-prompt">{words}</h2>;
}

function sharedTask({ phase, roster, turn }: View) {
  const player = roster[turn ?? 0]?.name;
  switch (phase.type) {
    case "picking-corners":
      return { told: "pick a corner to start on.", watched: "Everyone picks a corner." };
    case "rolling-off":
      return { told: "roll to see who starts.", watched: "Who will start?" };
    case "voting":
      return {
        told: `choose the group of ${player}’s final question.`,
        watched: `Where will ${player}’s final question be?`,
      };
    case "ticking":
      return {
        told: `tick the parts that ${player} got right.`,
        watched: `Which parts did ${player} get right?`,
      };
    case "revealed":
      if (phase.appeal !== "open") return undefined;
      return {
        told: `was ${player}’s answer close enough?`,
        watched: `Was ${player}’s answer close enough?`,
      };
    default:
      return undefined;
  }
}
