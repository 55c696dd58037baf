import type { Page } from "../../../generated/hideout";
import { PlacesLeft } from "../notebook/PlacesLeft";
import { useHideout } from "../types";

/** Says whose hideout the map's shading is about. */
export function Hunt({ page }: { page: Page }) {
  const { roster } = useHideout().view;
  return (
    <div class="ho-hunt">
      <h2 class="one-line">Where is {roster[page.opponent]?.name}?</h2>
      <PlacesLeft count={page.possible.length} />
      <p class="soft">going by what everyone heard</p>
    </div>
  );
}
