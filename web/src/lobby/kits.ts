/** What can be chosen when each game is printed. */

import type { Choices } from "../ui/choices";

export interface Kit {
  cards: Choices<number>;
  usual: number;
  hint: string;
  /** Whether each player has pages of their own. */
  personal: boolean;
}

const counts = (...each: number[]): Choices<number> =>
  each.map((count) => [count, count ? `${count}` : "None"]);

export const KITS: Record<string, Kit> = {
  whereabouts: {
    cards: counts(54, 108, 216, 540),
    usual: 108,
    hint: "Nine fit on a sheet. A smaller deck of your own is printed whole.",
    personal: false,
  },
  jigsaw: {
    cards: counts(0, 36, 72, 144),
    usual: 72,
    hint: "Nine fit on a sheet. Only level 2 uses them.",
    personal: true,
  },
  hideout: {
    cards: counts(0, 52),
    usual: 52,
    hint: "Ordinary playing cards do just as well.",
    personal: true,
  },
};
