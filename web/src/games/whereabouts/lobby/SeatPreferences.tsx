import { Segmented } from "../../../ui/choices";
import type { PreferencesProps } from "../../game";
import { DIFFICULTIES, LEVELS, STYLES } from "../preferences";
import type { Options, Preferences } from "../table";

export function SeatPreferences(props: PreferencesProps<Preferences, Options>) {
  const { preferences, options, onChange } = props;
  const set = (change: Partial<Preferences>) => onChange({ ...preferences, ...change });
  return (
    <>
      <Segmented
        label="Way to answer"
        hint="Choices suit younger players."
        choices={STYLES}
        value={preferences.style}
        onChange={(style) => set({ style })}
      />
      <Segmented
        label="Parts of an answer needed"
        choices={LEVELS}
        value={preferences.level}
        onChange={(level) => set({ level })}
      />
      <Segmented
        label="Their questions"
        choices={DIFFICULTIES}
        value={preferences.difficulty ?? options.difficulty}
        onChange={(difficulty) => set({ difficulty })}
      />
    </>
  );
}
