import "./PlaceIndex.css";
import { MapPin, Pencil } from "lucide-preact";
import type { Pin } from "../generated/library";
import { Empty } from "../ui/Empty";
import { listed } from "../ui/words";

interface Props {
  pins: Pin[];
  /** The kinds of fact that the places have. */
  topics: string[];
  editable: boolean;
  chosen: number | undefined;
  onSelect: (index: number) => void;
}

/** The places by name, beside their map. */
export function PlaceIndex({ pins, topics, editable, chosen, onSelect }: Props) {
  const byName = [...pins.entries()].sort(([, a], [, b]) => {
    return a.name.localeCompare(b.name, "en", { numeric: true });
  });
  return (
    <div class="places-index">
      <h2>Places</h2>
      {!editable && topics.length > 0 && (
        <p class="hint">Spades can ask about {listed(topics.map((topic) => `“${topic}”`))}.</p>
      )}
      {pins.length === 0 && (
        <Empty picture={<MapPin />}>None yet. Twenty or more make a good hunt.</Empty>
      )}
      <ul>
        {byName.map(([index, pin]) => (
          <li key={pin.name}>
            <button type="button" aria-current={index === chosen} onClick={() => onSelect(index)}>
              <bdi>{pin.name}</bdi> <bdi class="soft">{pin.kind}</bdi>
              {editable && <Pencil />}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
