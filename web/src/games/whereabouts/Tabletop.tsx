import "./Tabletop.css";
import { Toolbar } from "../../room/Toolbar";
import { Fold } from "../../ui/Fold";
import { Board } from "./board/Board";
import { CoachToggle } from "./board/Coach";
import { References } from "./card/References";
import { Dock } from "./dock/Dock";
import { Levels } from "./levels/Levels";
import { DieCorner } from "./side/DieCorner";
import { Players } from "./side/Players";
import { Title } from "./side/Title";
import { useWhereabouts } from "./table";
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
