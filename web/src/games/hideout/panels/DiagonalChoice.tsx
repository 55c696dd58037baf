import { type Choices, Segmented } from "../../../ui/choices";
import { Fold } from "../../../ui/Fold";
import type { Diagonal } from "../table";

const DIAGONALS: Choices<Diagonal> = [
  ["north-south", "North or south"],
  ["east-west", "East or west"],
];

export function DiagonalChoice(props: { value: Diagonal; onChange: (value: Diagonal) => void }) {
  return (
    <Fold title="Exact diagonals">
      <Segmented label="When I’m at exactly 45°, answer" choices={DIAGONALS} {...props} />
    </Fold>
  );
}
