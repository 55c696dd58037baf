import "./Overheard.css";
import type { Page } from "../../../generated/hideout";
import { useHideout } from "../table";
import { PlacesLeft } from "./PlacesLeft";

/** Tells a spectator whose hideout the map's shading is about. */
export function Overheard({ page }: { page: Page }) {
  const { roster } = useHideout().view;
  return (
    <div class="ho-overheard">
      <h2 class="one-line">Where is {roster[page.opponent]?.name}?</h2>
      <PlacesLeft count={page.possible.length} />
      <p class="soft">going by what everyone heard</p>
    </div>
  );
}
