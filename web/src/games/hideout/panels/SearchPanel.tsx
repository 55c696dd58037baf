import { stillPossible } from "../pages";
import { useDesk } from "../useDesk";
import { Panel } from "./Panel";
import { PlaceSearch } from "./PlaceSearch";

export function SearchPanel() {
  const { view, page, pick } = useDesk();
  return (
    <Panel title={view.board.name}>
      <PlaceSearch
        possible={page && stillPossible(page)}
        onPick={(place) => pick({ place, panel: "place" })}
      />
    </Panel>
  );
}
