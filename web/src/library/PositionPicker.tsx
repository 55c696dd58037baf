import "./PositionPicker.css";
import { WorldMap } from "../map/WorldMap";
import { onWorld } from "../map/world";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";

interface Props {
  lat: number | null;
  lon: number | null;
  name: string;
  onChange: (lat: number | null, lon: number | null) => void;
}

const rounded = (degrees: number) => Math.round(degrees * 100) / 100;

export function PositionPicker({ lat, lon, name, onChange }: Props) {
  const pin = lat === null || lon === null ? null : { at: onWorld(lat, lon), name };
  return (
    <>
      <p>
        <strong>Where is it?</strong>
        <span class="hint">
          Click the map, or leave it: a country, city or other well-known place is found for you.
        </span>
      </p>
      <WorldMap answer={pin} onPick={([x, y]) => onChange(rounded(-y), rounded(x))} />
      <div class="question-position">
        <Degrees label="Latitude" most={90} value={lat} onChange={(to) => onChange(to, lon)} />
        <Degrees label="Longitude" most={180} value={lon} onChange={(to) => onChange(lat, to)} />
        <Button disabled={lat === null && lon === null} onClick={() => onChange(null, null)}>
          Clear
        </Button>
      </div>
    </>
  );
}

interface DegreesProps {
  label: string;
  most: number;
  value: number | null;
  onChange: (value: number | null) => void;
}

function Degrees({ label, most, value, onChange }: DegreesProps) {
  // On change rather than on input, or "51.0" would be redrawn as "51" while being typed.
  return (
    <Field label={label}>
      <input
        type="number"
        step="any"
        min={-most}
        max={most}
        value={value ?? ""}
        onChange={({ currentTarget }) =>
          onChange(currentTarget.value === "" ? null : currentTarget.valueAsNumber)
        }
      />
    </Field>
  );
}
