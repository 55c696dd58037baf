import "./Turn.css";
import { Face } from "../../../ui/Face";
import { PlayedCard } from "../dock/PlayedCard";
import { useHideout } from "../table";

/** Whose turn it is, and the card that they have played. */
export function Turn() {
  const { view, room } = useHideout();
  const player = room.seats[view.turn ?? -1];
  return (
    <section class="ho-turn" aria-label="Turn">
      <header>
        {player && <Face face={player.face} />}
        <h2>
          <span class="one-line">{player ? `${player.name}’s` : view.board.name}</span>
          {player && " turn"}
        </h2>
      </header>
      {view.in_play ? (
        <PlayedCard face={view.in_play} />
      ) : (
        <p>{view.phase.type === "choosing" ? "Choosing a card…" : view.prompt}</p>
      )}
    </section>
  );
}
