/** Adding someone who will play on this screen. */

import "./Newcomer.css";
import { Plus } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { boxOf } from "../games/registry";
import { hasTeams, useTable } from "../room/table";
import { Button, offerFocus } from "../ui/Button";
import { VERBATIM } from "../ui/fields";
import { matches } from "../ui/settings";
import { remembered } from "../ui/storage";
import { LONGEST_NAME } from "./names";

const MOST_REGULARS = 6;

/** Who has played here lately. A passport goes by the name, so it helps to spell it alike. */
const regulars = remembered<string[]>("regulars", []);
/** On a touch screen, a focused field would bring up the keyboard uninvited. */
const hasMouse = matches("(pointer: fine)");

export interface Newcomer {
  isWelcome: boolean;
  typed: string;
  setTyped: (typed: string) => void;
  /** Seats whoever is typed, and resolves to whether that worked. */
  sit: () => Promise<boolean>;
}

export function useNewcomer(): Newcomer {
  const { room, link } = useTable();
  const [typed, setTyped] = useState("");
  const hasRoom = room.seats.length < boxOf(room.game).players[1];
  const isWelcome = room.device !== null && hasRoom && !hasTeams(room);
  const sit = async () => {
    setTyped("");
    const sat = await link.sit({ name: typed });
    if (sat) noteRegular(typed.trim());
    else setTyped(typed);
    return sat;
  };
  return { isWelcome, typed: isWelcome ? typed : "", setTyped, sit };
}

function noteRegular(name: string): void {
  const others = regulars.value.filter((other) => other !== name);
  regulars.value = [name, ...others].slice(0, MOST_REGULARS);
}

export function AddPlayer({ newcomer }: { newcomer: Newcomer }) {
  const { room, link, isHost } = useTable();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (isHost && hasMouse.peek()) offerFocus(field.current);
  }, [isHost]);
  const absent = regulars.value.filter((name) => room.seats.every((chair) => chair.name !== name));
  const submit = (event: Event) => {
    event.preventDefault();
    if (newcomer.typed.trim()) void newcomer.sit();
    else field.current?.focus();
  };
  return (
    <>
      <form class="add-player" onSubmit={submit}>
        <input
          {...VERBATIM}
          ref={field}
          aria-label="Player’s name"
          placeholder={room.seats.length ? "Another player" : "Your name"}
          maxLength={LONGEST_NAME}
          value={newcomer.typed}
          onInput={(event) => newcomer.setTyped(event.currentTarget.value)}
        />
        <Button type="submit">
          <Plus /> Add
        </Button>
      </form>
      {absent.length > 0 && (
        <div class="row regulars">
          {absent.map((name) => (
            <Button key={name} aria-label={`Add ${name}`} onClick={() => link.sit({ name })}>
              <Plus /> <bdi class="one-line">{name}</bdi>
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
