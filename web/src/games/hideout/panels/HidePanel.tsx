import { Dices } from "lucide-preact";
import { Button } from "../../../ui/Button";
import { type Choices, Segmented } from "../../../ui/choices";
import { Fold } from "../../../ui/Fold";
import { placeName } from "../board";
import type { Diagonal } from "../types";
import { useDesk } from "../useDesk";
import { Facts } from "./Facts";
import { Panel } from "./Panel";
import { PlaceSearch } from "./PlaceList";

const DIAGONALS: Choices<Diagonal> = [
  ["north-south", "North or south"],
  ["east-west", "East or west"],
];

export function HidePanel() {
  const { view, diagonal, pick } = useDesk();
  const anywhere = () => pick({ place: Math.floor(Math.random() * view.board.places.length) });
  return (
    <Panel title="Where will you hide?">
      <Button next onClick={anywhere}>
        <Dices /> Pick one for me
      </Button>
      <PlaceSearch onPick={(place) => pick({ place })} />
      <DiagonalChoice value={diagonal} onChange={(chosen) => pick({ diagonal: chosen })} />
    </Panel>
  );
}

export function PeekPanel() {
  const { view, send } = useDesk();
  if (!view.secrets) return null;
  const { hideout, diagonal } = view.secrets;
  return (
    <Panel title={`You are in ${placeName(view.board, hideout)}`}>
      <Facts place={hideout} />
      <DiagonalChoice
        value={diagonal}
        onChange={(chosen) => send({ type: "set-diagonal", diagonal: chosen })}
      />
    </Panel>
  );
}

function DiagonalChoice(props: { value: Diagonal; onChange: (value: Diagonal) => void }) {
  return (
    <Fold title="Exact diagonals">
      <Segmented label="When I’m at exactly 45°, answer" choices={DIAGONALS} {...props} />
    </Fold>
  );
}
