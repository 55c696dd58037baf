/** The screen sizes at which the page is put together differently. Style sheets repeat them. */

import { matches } from "../../ui/media";

export const phone = matches("(max-width: 600px)");
export const smallCards = matches(
  "(max-width: 600px), ((max-width: 899px) and (orientation: landscape))",
);
export const handheld = matches("(max-width: 899px)");
/** The notebook stands beside the map, and the hand has a row of its own. */
export const spreadOut = matches("(min-width: 900px) and (orientation: landscape)");
