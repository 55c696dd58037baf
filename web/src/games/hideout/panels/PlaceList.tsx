import "./PlaceList.css";
import { CircleDot, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Search } from "../../../ui/Search";
import { plain } from "../../../ui/words";
import { pointOf, squareName } from "../board";
import { useDesk } from "../useDesk";

interface Props {
  places: number[];
  /** Those that are not ruled out. Without this, none is. */
  possible?: number[];
  /** The one to highlight, if not the one picked on the map. */
  chosen?: number;
  onPick: (place: number) => void;
}

export function PlaceList({ places, possible = places, chosen, onPick }: Props) {
  const { view, place: picked } = useDesk();
  return (
    <ul class="ho-place-list">
      {places.map((id) => {
        const place = view.board.places[id];
        const open = possible.includes(id);
        return (
          place && (
            <li key={id} data-open={open}>
              <button
                type="button"
                aria-current={id === (chosen ?? picked)}
                onClick={() => onPick(id)}
              >
                {open ? (
                  <CircleDot />
                ) : (
                  <X role="img" aria-hidden={false} aria-label="Ruled out:" />
                )}
                <span>
                  {place[0]} <small>{squareName(pointOf(place))}</small>
                </span>
              </button>
            </li>
          )
        );
      })}
    </ul>
  );
}

/** Every place, narrowed by name or by square. */
export function PlaceSearch({ possible, onPick }: Pick<Props, "possible" | "onPick">) {
  const { board } = useDesk().view;
  const [typed, setTyped] = useState("");
  const sought = plain(typed);
  const found = board.places.flatMap((place, id) => {
    const onSquare = plain(squareName(pointOf(place))) === sought;
    return onSquare || plain(place[0]).includes(sought) ? [id] : [];
  });
  return (
    <>
      <Search
        label="Search the places"
        placeholder={`Search ${board.places.length} places`}
        value={typed}
        onChange={setTyped}
      />
      {found.length === 0 && <p role="status">No place on this map is called that.</p>}
      <PlaceList places={found} possible={possible} onPick={onPick} />
    </>
  );
}
