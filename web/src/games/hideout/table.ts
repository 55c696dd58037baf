/** The room's table, with Hideout's own types. */

import type * as Generated from "../../generated/hideout";
import { useTable } from "../../room/table";

export type Options = Required<Generated.Options>;
export type Suit = Generated.Card["suit"];
export type Diagonal = Generated.Secrets["diagonal"];

export function useHideout() {
  return useTable<Generated.View, Generated.Action>();
}
