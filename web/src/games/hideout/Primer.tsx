import "./Primer.css";
import { House, MapPin, MessageCircleQuestionMark } from "lucide-preact";

const STEPS = [
  { Picture: House, title: "Hide", text: "Pick a place, and tell nobody." },
  { Picture: MessageCircleQuestionMark, title: "Ask", text: "Play cards to hop and get clues." },
  { Picture: MapPin, title: "Guess", text: "Get beside a hideout and name it." },
];

/** The game in three lines, to read while everyone gets ready. */
export function Primer() {
  return (
    <ol class="ho-primer" aria-label="The game in brief">
      {STEPS.map(({ Picture, title, text }) => (
        <li key={title}>
          <Picture />
          <p>
            <b>{title}</b> {text}
          </p>
        </li>
      ))}
    </ol>
  );
}
