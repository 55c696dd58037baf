import { Button } from "../../../ui/Button";
import { placeName } from "../board";
import { useDesk } from "../useDesk";
import { Facts } from "./Facts";
import { Panel } from "./Panel";

export function PlacePanel() {
  const { view, page, place, pick, send } = useDesk();
  if (place === null) return null;
  const name = placeName(view.board, place);
  const opponent = page?.opponent ?? -1;
  const whose = view.roster[opponent]?.name;
  const crossed = page?.crosses.includes(place);
  const cross = async () => {
    pick({ panel: null, place: null });
    await send({ type: "cross-off", opponent, place, crossed: !crossed });
  };
  return (
    <Panel title={name}>
      {view.secrets?.guessable.includes(place) && (
        <Button look="main" onClick={() => send({ type: "guess", opponent, place })}>
          Guess that {whose} is here
        </Button>
      )}
      {page && (
        <Button onClick={cross}>{crossed ? "Rub out my cross" : `Cross off for ${whose}`}</Button>
      )}
      <Facts place={place} />
    </Panel>
  );
}
