import "./Banners.css";
import { Pause, Play, WifiOff } from "lucide-preact";
import { Button } from "../ui/Button";
import { TakeOver } from "./TakeOver";
import { useTable } from "./table";

/** Why nothing is happening. */
export function Banners() {
  const { room, link, isHost, mode } = useTable();
  const resume = () => link.command({ type: "pause", paused: false });
  return (
    <div class="banners" role="status">
      {link.offline.value && (
        <p class="banner">
          <WifiOff />
          <span>
            You’re offline. {mode === "tv" ? "The game" : "Your seat"} is safe: reconnecting…
          </span>
        </p>
      )}
      {room.paused && (
        <p class="banner">
          <Pause />
          <span>The game is paused.</span>
          {isHost && (
            <Button onClick={resume}>
              <Play /> Resume
            </Button>
          )}
          <TakeOver />
        </p>
      )}
    </div>
  );
}
