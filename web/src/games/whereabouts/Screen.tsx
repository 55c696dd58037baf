import { Announcement } from "../../ui/Announcement";
import { useLevelNotices } from "./levels/useLevelNotices";
import { Recap } from "./recap/Recap";
import { Tabletop } from "./Tabletop";
import { useWhereabouts } from "./table";
import { useStage } from "./useStage";
import { announcement } from "./words";

export function Screen() {
  const { view } = useWhereabouts();
  const stage = useStage(view);
  useLevelNotices();
  return (
    <>
      {view.phase.type === "over" ? <Recap result={view.phase} /> : <Tabletop stage={stage} />}
      <Announcement words={announcement(view)} held={stage.busy} />
    </>
  );
}
