import "./Standing.css";
import { TakeOver } from "../room/TakeOver";
import { useTable } from "../room/table";
import { Button } from "../ui/Button";
import { Face } from "../ui/Face";

/** Where a guest stands, above a list that may be a whole class long. */
export function Standing({ onJoin }: { onJoin?: () => void }) {
  const { room, link, mine } = useTable();
  const [seat = -1] = mine;
  const chair = room.seats[seat];
  const leaveTeam = () => link.command({ type: "remove", seat, device: room.device });
  const mayChangeTeam = chair?.team && !room.locked;
  return (
    <div class="standing">
      {chair && <Face face={chair.face} />}
      <div role="status">
        <h2>
          {chair ? "You’re in" : "You’re watching"}
          {chair && (chair.team ? " " : ", ")}
          <bdi>{chair?.name}</bdi>
        </h2>
        <p>Waiting for the host to start the game…</p>
      </div>
      {onJoin && <Button onClick={onJoin}>Join in</Button>}
      {mayChangeTeam && <Button onClick={leaveTeam}>Change name or team</Button>}
      <TakeOver />
    </div>
  );
}
