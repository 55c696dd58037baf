import "./Title.css";
import { Clock } from "../../../room/Clock";
import { RoomCode } from "../../../room/RoomCode";
import { Logo } from "../../../ui/Logo";

export function Title() {
  return (
    <header class="wa-title">
      <Logo />
      <h1>Whereabouts</h1>
      <RoomCode />
      <Clock name="game" />
    </header>
  );
}
