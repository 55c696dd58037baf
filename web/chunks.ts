import type { Rolldown } from "vite";

/**
 * One file for each layer that several pages share. Left to itself, the bundler makes one for each
 * set of importers, and a game's first screen is seventy requests on a school's Wi-Fi.
 *
 * A group takes what its modules import, unless an earlier one has it. So the lower layers come
 * first, and the home page loads nothing whose words are in the other pages' catalogue.
 */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "index", tags: ["$initial"] },
  { name: "start", test: /src[\\/]start\.tsx/ },
  { name: "ui", test: /src[\\/]ui[\\/]|lucide-preact|@oxc-project/, minShareCount: 2 },
  { name: "map", test: /src[\\/]map[\\/]/, minShareCount: 2 },
];
