import type { CountryCard } from "../../../generated/room";
import type { Group, Handicap } from "../../../generated/whereabouts";
import { GROUP_NAMES } from "../../../ui/groups";
import { countryName } from "../countries";

export function levelSummary({ level, groups, countries }: Handicap, known: CountryCard[]): string {
  const special = [
    ...Object.entries(groups).map(([group, own]) => `${GROUP_NAMES[group as Group]} ${own}`),
    ...Object.entries(countries).map(([code, own]) => `${countryName(code, known)} ${own.level}`),
  ];
  return special.length ? `level ${level} (${special.join(", ")})` : `level ${level}`;
}
