/** Each player's own level. */

import { ofType } from "../../room/table";
import { type Choices, Segmented } from "../../ui/choices";
import type { PreferencesProps } from "../game";
import { type Options, type Preferences, puzzlerAt, useJigsaw } from "./types";

export const LEVELS: Choices<Options["level"]> = [
  [1, "Level 1: just spin"],
  [2, "Level 2: questions"],
];

/** In the lobby, beside a player's name. */
export function SeatPreferences(props: PreferencesProps<Preferences, Options>) {
  const { preferences, options, onChange } = props;
  return (
    <Segmented
      label="Their level"
      choices={LEVELS}
      value={preferences.level ?? options.level}
      onChange={(level) => onChange({ level })}
    />
  );
}

/** In the menu, for a child who finds the questions too hard, or wants some. */
export function Levels() {
  const { view, extras, act } = useJigsaw();
  return ofType(extras, "set-level").map(({ seat, action }) => (
    <Segmented
      key={seat}
      label={`${view.roster[seat]?.name}’s level`}
      choices={LEVELS}
      value={puzzlerAt(view, seat).level}
      onChange={() => act(seat, action)}
    />
  ));
}
