import type { Action } from "../../generated/jigsaw";
import type { GameScreens } from "../game";
import { describe } from "./describe";
import { HowToPlay } from "./HowToPlay";
import { Headline, MoreOptions } from "./Options";
import { Screen } from "./Screen";
import { SeatPreferences } from "./SeatPreferences";
import type { Options, Preferences } from "./types";

export const game: GameScreens<Options, Preferences, Action> = {
  Screen,
  announcesItself: true,
  HowToPlay,
  Headline,
  Options: MoreOptions,
  Preferences: SeatPreferences,
  describe,
};
