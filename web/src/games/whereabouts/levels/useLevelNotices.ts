import { toast } from "../../../ui/Toast";
import { useChange } from "../../../ui/useChange";
import { useCountries } from "../countries";
import { useWhereabouts } from "../table";
import { levelSummary } from "./levelSummary";

/** Anyone may change a level, so everyone is told who did. */
export function useLevelNotices(): void {
  const { level_change: change, roster, travellers } = useWhereabouts().view;
  const countries = useCountries();
  useChange(change?.number, () => {
    const handicap = change && travellers[change.player]?.handicap;
    if (!handicap) return;
    const whose = change.by === change.player ? "their own" : `${roster[change.player]?.name}’s`;
    toast(`${roster[change.by]?.name} set ${whose} ${levelSummary(handicap, countries)}.`);
  });
}
