import { TableContext, useTable } from "../../room/table";
import { Loading } from "../../ui/Notice";
import { promptFor } from "./narration";
import { PuzzleContext, useCut } from "./puzzle";
import { Tabletop } from "./Tabletop";
import { useJigsaw } from "./table";
import { useStage } from "./useStage";

export function Screen() {
  const table = useTable();
  const puzzle = useCut(useJigsaw().view.options.cut);
  const stage = useStage();
  if (!puzzle) return <Loading />;
  const view = { ...stage.view, prompt: promptFor(stage.view, table.room) };
  return (
    <PuzzleContext.Provider value={puzzle}>
      <TableContext.Provider value={{ ...table, view, offers: stage.offers }}>
        <Tabletop {...stage} />
      </TableContext.Provider>
    </PuzzleContext.Provider>
  );
}
