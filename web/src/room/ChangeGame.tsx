import "./ChangeGame.css";
import { useState } from "preact/hooks";
import { GAMES } from "../games/registry";
import { useTable } from "../room/table";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

export function ChangeGame() {
  const { room, link } = useTable();
  const [open, setOpen] = useState(false);
  const others = GAMES.filter(({ name }) => name !== room.game);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Change game</Button>
      {open && (
        <Dialog title="Change game" onClose={() => setOpen(false)}>
          <p class="soft">Everyone keeps their seat, and their screens come along.</p>
          {others.map(({ name, title, blurb, cover }) => (
            <button
              key={name}
              type="button"
              class="other-game"
              onClick={() => link.post("game", { game: name })}
            >
              <img src={cover} alt="" />
              <span>
                <b>{title}</b> <span class="soft">{blurb}</span>
              </span>
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}
