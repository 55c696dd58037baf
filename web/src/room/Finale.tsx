import "./Finale.css";
import { Dices, Download, History, House, RotateCcw } from "lucide-preact";
import { useEffect } from "preact/hooks";
import trophy from "../art/trophy.svg";
import { Button } from "../ui/Button";
import { Confetti } from "../ui/Confetti";
import { saveAs } from "../ui/download";
import { Face } from "../ui/Face";
import { Link } from "../ui/Link";
import { play } from "../ui/sound";
import { explain } from "../ui/Toast";
import { ChangeGame } from "./ChangeGame";
import { followRematch } from "./rematch";
import { TakeOver } from "./TakeOver";
import { hasTeams, useTable } from "./table";

interface Props {
  title: string;
  winners: number[];
}

/** The top of every game's last screen: who won, and what to do next. */
export function Finale({ title, winners }: Props) {
  const { room, link, mode, isHost } = useTable();
  useEffect(() => play("win"), []);
  // A rematch takes every screen with it, so in a class it waits for the teacher.
  const inTeams = hasTeams(room);
  const mayRematch = room.device !== null && (isHost || !inTeams || room.rematch !== null);
  const rematch = () => (room.rematch ? followRematch(room, mode) : link.post("rematch"));
  const saveResults = () => {
    const saved = (file: Response) => saveAs(file, `results-${room.code}.csv`);
    link.download("results.csv").then(saved).catch(explain);
  };
  return (
    <section class="finale">
      <Confetti />
      <div class="podium">
        <img class="trophy" src={trophy} alt="" />
        {room.seats.map(
          (chair, seat) => winners.includes(seat) && <Face key={seat} face={chair.face} />,
        )}
      </div>
      <h1>{title}</h1>
      {mode === "play" && (
        <div class="row">
          {mayRematch && (
            <Button look="main" onClick={rematch}>
              <RotateCcw /> Play again
            </Button>
          )}
          {isHost && !room.rematch && (
            <ChangeGame>
              <Dices /> Another game
            </ChangeGame>
          )}
          <Link to={`/room/${room.code}/replay`} class="button outline">
            <History /> Watch again
          </Link>
          {isHost && (
            <Button onClick={saveResults}>
              <Download /> Save results
            </Button>
          )}
          {inTeams && <TakeOver />}
          <Link to="/" class="button outline">
            <House /> Home
          </Link>
        </div>
      )}
      {mode === "play" && room.device !== null && !mayRematch && (
        <p>Stay here, and you’ll be in the next game.</p>
      )}
    </section>
  );
}
