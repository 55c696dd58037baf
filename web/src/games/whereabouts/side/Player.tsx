import "./Player.css";
import type { Traveller } from "../../../generated/whereabouts";
import { useAway } from "../../../room/useAway";
import { Face } from "../../../ui/Face";
import { counted } from "../../../ui/words";
import { useWhereabouts } from "../table";
import { Pieces } from "./Pieces";

interface Props {
  seat: number;
  traveller: Traveller;
  playing: boolean;
}

/** How teams’ names usually begin, which can go where there is room for only one word. */
const TEAM = "Team ";

export function Player({ seat, traveller, playing }: Props) {
  const { room, view } = useWhereabouts();
  const away = useAway(seat);
  const chair = room.seats[seat];
  if (!chair) return null;
  const team = chair.team && chair.name.startsWith(TEAM) ? TEAM : "";
  const { mode, target } = view.options;

  let note = `level ${traveller.handicap.level}`;
  if (traveller.side_score) note = `+${traveller.side_score} guessed`;
  if (playing) note = "to play";
  if (view.finishers.includes(seat)) note = "finished";
  if (away) note = "away";

  return (
    <li class="wa-player" aria-current={playing} data-away={away}>
      <Face face={chair.face} />
      <bdi class="one-line">
        {team && <span class="wa-team">{team}</span>}
        {chair.name.slice(team.length)}
      </bdi>
      <p class="wa-player-note one-line">{note}</p>
      <div class="wa-holdings">
        {mode === "points" ? (
          <p class="one-line">
            {counted(traveller.points, "point")}
            {target && <small> of {target}</small>}
          </p>
        ) : (
          <Pieces earned={traveller.pieces} />
        )}
      </div>
    </li>
  );
}
