import { ofType } from "../../room/table";
import { Segmented } from "../../ui/choices";
import { LEVELS } from "./preferences";
import { puzzlerAt, useJigsaw } from "./table";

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
