import "./colours.css";
import "./Screen.css";
import "./television.css";
import { useRef } from "preact/hooks";
import { Finale } from "../../room/Finale";
import { RoomCode } from "../../room/RoomCode";
import { Toolbar } from "../../room/Toolbar";
import { TableContext, useTable } from "../../room/table";
import { Announcement } from "../../ui/Announcement";
import { Logo } from "../../ui/Logo";
import { Loading } from "../../ui/Notice";
import { useChange } from "../../ui/useChange";
import { useLoaded } from "../../ui/useLoaded";
import { Flights } from "./Flights";
import { Friends } from "./Friends";
import { Levels } from "./Levels";
import { Narrator } from "./Narrator";
import { promptFor, verdict } from "./narration";
import { Owner } from "./Owner";
import { CUTS, PuzzleContext } from "./puzzle";
import { Spinner } from "./Spinner";
import { Tray } from "./Tray";
import { useJigsaw } from "./types";
import { useFeatured } from "./useFeatured";
import { useNarration } from "./useNarration";
import { type Stage, useStage } from "./useStage";
import { World } from "./World";

export function Screen() {
  const table = useTable();
  const puzzle = useLoaded(CUTS[useJigsaw().view.options.cut ?? "short"]);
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

function Tabletop({ view, motion, coming }: Stage) {
  const seat = useFeatured(motion);
  const { phase } = view;
  const words = useNarration(motion !== null);
  const main = useRef<HTMLElement>(null);
  // A phone may have been scrolled down a long list of pieces.
  useChange(phase.type, () => main.current?.scrollTo({ top: 0 }));
  return (
    <main ref={main} class="jigsaw" data-phase={phase.type} data-motion={motion ?? "still"}>
      <header class="jig-title">
        <Logo />
        {phase.type !== "over" && <h1>Jigsaw</h1>}
        <RoomCode />
      </header>
      <Owner seat={seat} />
      <Toolbar>
        <Levels />
      </Toolbar>
      <World seat={seat} />
      {phase.type === "over" ? (
        <Finale title={verdict(view.prompt, phase.winners)} winners={phase.winners} />
      ) : (
        <>
          <Narrator words={words} spinning={motion === "spinning"} />
          <Spinner spin={coming.spin} busy={motion !== null} />
          <Tray busy={motion !== null} />
        </>
      )}
      <Friends featured={seat} />
      {motion === "flying" && <Flights coming={coming} />}
      <Announcement words={words} />
    </main>
  );
}
