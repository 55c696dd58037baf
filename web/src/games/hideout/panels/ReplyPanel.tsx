import { Button } from "../../../ui/Button";
import { useDesk } from "../useDesk";
import { Panel } from "./Panel";
import { SuitReminder } from "./SuitReminder";

export function ReplyPanel() {
  const { view, offers, send } = useDesk();
  if (view.phase.type !== "awaiting-reply") return null;
  return (
    <Panel title={`${view.roster[view.turn ?? -1]?.name} asks you`}>
      <p class="ho-wording">{view.phase.question.text || "Answer the question you just heard."}</p>
      {view.in_play?.private && <p>Answer here, not aloud: it is a secret.</p>}
      {offers.map(({ label, action }) => (
        <Button
          key={label}
          look={action.type === "reply" ? "main" : "outline"}
          onClick={() => send(action)}
        >
          {label}
        </Button>
      ))}
      <SuitReminder> If this one doesn’t, send it back.</SuitReminder>
    </Panel>
  );
}
