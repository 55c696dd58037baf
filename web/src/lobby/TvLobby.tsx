import "./TvLobby.css";
import { t } from "@lingui/core/macro";
import { Maximize } from "lucide-preact";
import { boxOf } from "../room/boxes";
import { Invite } from "../room/seats/Invite";
import { BOT_NOTES } from "../room/seats/names";
import { Toolbar } from "../room/Toolbar";
import { type Chair, hasTeams, useTable } from "../room/table";
import { IconButton } from "../ui/Button";
import { Face } from "../ui/Face";
import { Logo } from "../ui/Logo";

const MOST_IN_LARGE_TYPE = 30;

/** The lobby as a room sees it: how to join, and who has. */
export function TvLobby() {
  const { room } = useTable();
  const box = boxOf(room.game);
  const inTeams = hasTeams(room);
  const free = inTeams || room.locked || room.is_crowd ? 0 : box.players[1] - room.seats.length;
  return (
    <main class="tv-lobby">
      <header>
        <img src={box.cover} alt="" />
        <div>
          <h1>{box.title}</h1>
          <p>{box.blurb}</p>
        </div>
      </header>
      <ol
        class="tv-seats"
        aria-label={t`Who’s playing`}
        data-teams={inTeams}
        data-crowd={room.is_crowd && (room.seats.length > MOST_IN_LARGE_TYPE ? "large" : "small")}
        data-large={room.seats.some(({ members }) => members.length > 8)}
      >
        {room.seats.map((chair, seat) => (
          <TvSeat key={seat} chair={chair} />
        ))}
        {Array.from({ length: free }, (_, index) => (
          <li key={`free ${index}`} class="tv-free-seat">
            {t`Free seat`}
          </li>
        ))}
      </ol>
      <section class="paper">
        <Invite />
      </section>
      <footer>
        <Logo />
        <div class="row">
          {document.fullscreenEnabled && (
            <IconButton label={t`Full screen`} onClick={toggleFullScreen}>
              <Maximize />
            </IconButton>
          )}
          <Toolbar />
        </div>
      </footer>
    </main>
  );
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

function TvSeat({ chair }: { chair: Chair }) {
  return (
    <li class="paper">
      <Face face={chair.face} />
      <bdi class="seat-name one-line">{chair.name}</bdi>
      {chair.bot && <p class="soft">{BOT_NOTES[chair.bot]}</p>}
      {chair.team && (
        <ul>
          {chair.members.map(({ device, name }) => (
            <li key={device} class="one-line">
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
