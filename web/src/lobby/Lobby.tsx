import "./Lobby.css";
import { ArrowRight, Bot, Clock, Plus, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { boxOf } from "../games/registry";
import { TakeOver } from "../room/HostControls";
import { Toolbar } from "../room/Toolbar";
import { useTable } from "../room/table";
import { Button } from "../ui/Button";
import { Face } from "../ui/Face";
import { Fold, VERBATIM } from "../ui/fields";
import { Logo } from "../ui/Logo";
import { Invite } from "./Invite";
import { LONGEST_NAME } from "./names";
import { Print } from "./Print";
import { Seats } from "./Seats";

export function Lobby({ onJoin }: { onJoin?: () => void }) {
  const { room, game, isHost, mode } = useTable();
  const box = boxOf(room.game);
  return (
    <main class="lobby">
      <header>
        <Logo />
        <Toolbar />
      </header>
      <section class="paper stack lobby-table">
        <div class="lobby-title">
          <img src={box.cover} alt="" />
          <div>
            <h1>{box.title}</h1>
            <p class="soft">{box.blurb}</p>
          </div>
        </div>
        {!isHost && mode === "play" && <Standing onJoin={onJoin} />}
        <h2>Who’s playing?</h2>
        <Seats />
        {mode === "play" && room.device !== null && <Preparation />}
      </section>
      <aside class="stack" aria-label="Joining and rules">
        <section class="paper stack">
          <h2>Playing on phones?</h2>
          <Invite />
        </section>
        <section class="paper lobby-rules">
          <Fold title="How to play, in a minute">
            <game.HowToPlay />
          </Fold>
        </section>
        {isHost && mode === "play" && <Print />}
      </aside>
    </main>
  );
}

/** Where a guest stands, above a list that may be a whole class long. */
function Standing({ onJoin }: { onJoin?: () => void }) {
  const { room, mine } = useTable();
  const team = room.seats.find((chair, seat) => chair.team && mine.includes(seat));
  return (
    <div class="lobby-standing">
      {team && <Face face={team.face} />}
      <div role="status">
        {team && (
          <h2>
            You’re in <bdi>{team.name}</bdi>
          </h2>
        )}
        <p>Waiting for the host to start the game…</p>
      </div>
      {onJoin && <Button onClick={onJoin}>Join in</Button>}
      <TakeOver />
    </div>
  );
}

function Preparation() {
  const { room, link, isHost } = useTable();
  const [name, setName] = useState("");
  const [fewest, most] = boxOf(room.game).players;
  const hasTeams = room.seats.some((seat) => seat.team);
  const hasRoom = room.seats.length < most;
  const seated = room.seats.length + (name.trim() ? 1 : 0);

  const addPlayer = async () => {
    setName("");
    const added = await link.sit({ name });
    if (!added) setName(name);
    return added;
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void addPlayer();
  };
  // A name that is typed but not yet added is surely meant to play, as is a bot beside one person.
  const start = async () => {
    if (name.trim() && !(await addPlayer())) return;
    if (seated < fewest && !(await link.sit({ bot: "easy" }))) return;
    await link.post("start");
  };

  return (
    <>
      {hasRoom && !hasTeams && (
        <form class="add-player" onSubmit={submit}>
          <input
            {...VERBATIM}
            aria-label="Player’s name"
            placeholder={room.seats.length ? "Another player here" : "Your name"}
            maxLength={LONGEST_NAME}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <Button type="submit">
            <Plus /> Add
          </Button>
        </form>
      )}
      {isHost && hasRoom && (
        <div class="row">
          <Button onClick={() => link.sit({ bot: "medium" })}>
            <Bot /> Add a bot
          </Button>
          <Button onClick={() => link.sit({ team: true })}>
            <Users /> Add a team
          </Button>
        </div>
      )}
      {isHost && <TableOptions />}
      {isHost && (
        <div class="lobby-start">
          <p class="row soft" role="status">
            <Clock />
            {room.minutes ? `About ${room.minutes} minutes` : `For ${fewest} to ${most} players`}
          </p>
          <Button look="main" disabled={seated === 0} onClick={start}>
            {seated > 0 && seated < fewest ? "Start, with a bot" : "Start"} <ArrowRight />
          </Button>
        </div>
      )}
    </>
  );
}

function TableOptions() {
  const { room, link, game } = useTable();
  const props = {
    options: room.options,
    seats: room.seats,
    onChange: (options: unknown) =>
      link.command({ type: "set-options", options: options as never }),
  };
  return (
    <>
      {game.Headline && <game.Headline {...props} />}
      <Fold title="Options">
        <game.Options {...props} />
      </Fold>
    </>
  );
}
