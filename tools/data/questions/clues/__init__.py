"""Every clue that the atlas can support, in a fixed order."""

from tools.data.questions.clue import Clue
from tools.data.questions.clues.cities import city_clues
from tools.data.questions.clues.countries import country_clues
from tools.data.questions.clues.features import feature_clues
from tools.data.questions.clues.states import state_clues


def all_clues() -> list[Clue]:
    return [*country_clues(), *state_clues(), *city_clues(), *feature_clues()]
