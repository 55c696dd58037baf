import "./colours.css";
import "./Screen.css";
import { useEffect, useRef } from "preact/hooks";
import { RoomCode } from "../../room/RoomCode";
import { Toolbar } from "../../room/Toolbar";
import { Dock } from "./dock/Dock";
import { Playfield } from "./Playfield";
import { Side } from "./panels/Side";
import { Recap } from "./Recap";
import { useHideout } from "./table";
import { Television } from "./tv/Television";
import { DeskContext, useNewDesk } from "./useDesk";
import { useSitting } from "./useSitting";
import { useSounds } from "./useSounds";

export function Screen() {
  const { view, mode } = useHideout();
  if (mode === "tv") return <Television />;
  return view.phase.type === "over" ? <Recap winners={view.phase.winners} /> : <InPlay />;
}

function InPlay() {
  const desk = useNewDesk(useSitting());
  const { view } = desk;
  useSounds(view);
  // On a small screen, the map and the answer on it may have been scrolled out of sight.
  const main = useRef<HTMLElement>(null);
  const ownClues = view.log.filter((clue) => clue.asker === desk.seat).length;
  useEffect(() => void main.current?.scrollTo(0, 0), [desk.seat, ownClues]);
  return (
    <DeskContext.Provider value={desk}>
      <main
        ref={main}
        class="hideout"
        data-panel={desk.panel !== null}
        data-replying={desk.offered("reply")}
      >
        <header class="ho-title">
          <div>
            <h1 class="one-line">
              <span class="unseen">Hideout: </span>
              {view.board.name}
            </h1>
            <RoomCode />
          </div>
          <Toolbar />
        </header>
        <Playfield />
        <Dock />
        <Side />
      </main>
    </DeskContext.Provider>
  );
}
