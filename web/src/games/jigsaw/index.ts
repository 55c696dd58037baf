import type { Action, View } from "../../generated/jigsaw";
import type { GameScreens } from "../game";
import { HowToPlay } from "./HowToPlay";
import { SeatPreferences } from "./Levels";
import { Headline, MoreOptions } from "./Options";
import { Screen } from "./Screen";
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

function describe(action: Action, view: View): string | undefined {
  if (action.type === "name-youngest") return `${view.roster[action.player]?.name} spins first`;
  return action.type === "answer" ? action.text || "I don’t know" : undefined;
}
