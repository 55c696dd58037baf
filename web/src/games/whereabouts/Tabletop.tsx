import "./Tabletop.css";
import { Toolbar } from "../../room/Toolbar";
import { Fold } from "../../ui/Fold";
import { Board } from "./Board";
import { CoachToggle } from "./Coach";
import { DieCorner } from "./DieCorner";
import { Dock } from "./Dock";
import { Levels } from "./Levels";
import { Players } from "./Players";
import { References } from "./References";
import { Title } from "./Title";
import { useWhereabouts } from "./types";
import type { Stage } from "./useStage";
// Last, and in this order, since each overrules what comes before.
import "./layouts/tablet.css";
import "./layouts/phone.css";
import "./layouts/sideways.css";
import "./layouts/typing.css";
import "./layouts/television.css";

export function Tabletop({ stage }: { stage: Stage }) {
  const { view } = useWhereabouts();
  const showsCard = "card" in view.phase && !stage.busy;
  return (
    <main class="whereabouts" data-card={showsCard}>
      <div class="wa-side">
        <Title />
        <Players rolling={stage.rolling} />
        <Toolbar>
          <div class="row">
            <References />
          </div>
          <Fold title="Levels and ways to answer">
            <Levels />
            <CoachToggle />
          </Fold>
        </Toolbar>
        <DieCorner rolling={stage.rolling} />
      </div>
      <Board stage={stage} />
      <Dock stage={stage} />
    </main>
  );
}
