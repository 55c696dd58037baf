/** The room's table, with the types of Whereabouts. */

import type * as Generated from "../../generated/whereabouts";
import { useTable } from "../../room/table";

export type Options = Required<Generated.Options>;
export type Preferences = Required<Generated.Preferences>;

export function useWhereabouts() {
  return useTable<Generated.View, Generated.Action>();
}
