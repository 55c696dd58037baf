import { Announcement } from "../../ui/Announcement";
import { Recap } from "./Recap";
import { Tabletop } from "./Tabletop";
import { useWhereabouts } from "./types";
import { useLevelNotices } from "./useLevelNotices";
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
