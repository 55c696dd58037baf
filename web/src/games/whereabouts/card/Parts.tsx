import "./Parts.css";
import { useEffect, useRef } from "preact/hooks";
import type { CardFront } from "../../../generated/whereabouts";
import { Segmented } from "../../../ui/choices";
import { offerFocus } from "../../../ui/focus";
import { hasMouse } from "../../../ui/media";
import { tempo } from "../../../ui/settings";
import { VERBATIM } from "../../../ui/verbatim";

interface Props {
  card: CardFront;
  parts: string[];
  onChange: (parts: string[]) => void;
  /** Whether to take the focus. */
  eager: boolean;
}

const LONGEST_PART = 200;

export function TypedParts({ card, parts, onChange, eager }: Props) {
  const fields = useFields(eager);

  // Enter moves on to an empty field rather than sending half an answer.
  const advance = (event: KeyboardEvent, index: number) => {
    if (event.key !== "Enter" || parts[index + 1] !== "") return;
    event.preventDefault();
    fields.current?.querySelectorAll("input")[index + 1]?.focus();
  };

  return (
    <div class="wa-typed" ref={fields}>
      {card.labels.map((label, index) => (
        <label key={index}>
          <span>{label}</span>
          <input
            {...VERBATIM}
            maxLength={LONGEST_PART}
            enterKeyHint={index + 1 < parts.length ? "next" : "send"}
            value={parts[index]}
            onInput={(event) => onChange(parts.with(index, event.currentTarget.value))}
            onKeyDown={(event) => advance(event, index)}
          />
        </label>
      ))}
    </div>
  );
}

export function ChosenParts({ card, parts, onChange, eager }: Props) {
  const fields = useFields(eager);
  const choose = (index: number, choice: string) => {
    onChange(parts.with(index, choice));
    // On a small screen the next part is out of sight, and would be sent unanswered.
    const behavior = tempo.peek() > 0 ? "smooth" : "instant";
    fields.current?.children[index + 1]?.scrollIntoView({ block: "nearest", behavior });
  };
  return (
    <div class="wa-chosen" ref={fields}>
      {card.choices.map((choices, index) => (
        <Segmented
          key={index}
          label={card.labels[index] ?? ""}
          choices={choices.map((choice): [string, string] => [choice, choice])}
          value={parts[index] ?? ""}
          onChange={(choice) => choose(index, choice)}
        />
      ))}
    </div>
  );
}

/** On a touch screen the focus would raise the keyboard over the map, or look like a choice made. */
function useFields(eager: boolean) {
  const fields = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const first = fields.current?.querySelector("input") ?? null;
    if (eager && hasMouse.peek()) offerFocus(first);
  }, []);
  return fields;
}
