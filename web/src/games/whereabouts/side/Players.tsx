import "./Players.css";
import { useWhereabouts } from "../table";
import { Player } from "./Player";

const MOST_WITH_ROOM = 4;

export function Players({ rolling }: { rolling: boolean }) {
  const { view } = useWhereabouts();
  // Who starts isn't given away while the roll-off's last die is still tumbling.
  const turn = rolling && Object.keys(view.opening_rolls).length > 0 ? null : view.turn;
  const crowded = view.travellers.length > MOST_WITH_ROOM;
  return (
    <ol class="wa-players" aria-label="Players" data-crowded={crowded}>
      {view.travellers.map((traveller, seat) => (
        <Player key={seat} seat={seat} traveller={traveller} playing={seat === turn} />
      ))}
    </ol>
  );
}
