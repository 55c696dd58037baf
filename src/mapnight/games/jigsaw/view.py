"""What the table can see. Every seat sees the same: the only secret is what is on the card."""

from collections.abc import Mapping

from msgspec import Struct

from mapnight.games.jigsaw import state as at
from mapnight.games.jigsaw.events import Side
from mapnight.games.jigsaw.news import news
from mapnight.games.jigsaw.options import Options
from mapnight.games.jigsaw.pieces import PieceId, Puzzler, Sector
from mapnight.games.jigsaw.prompts import prompt, sector_names, short_names
from mapnight.games.jigsaw.shapes import Bounds, Point, close_up, spot_on_board
from mapnight.games.jigsaw.state import LastSpin, Moon, OpenPhase, State
from mapnight.games.table import Roster, Seat, Tagged


class Solution(Struct, frozen=True):
    answer: str
    fact: str | None
    place: str
    spot: Point | None
    """Where the place is on the puzzle."""


class CardFaceDown(Tagged, frozen=True, tag="picking-question"):
    pass


class OnTheMap(Tagged, frozen=True):
    spots: tuple[Point, ...]
    """One for each choice, in order."""
    close_up: Bounds


class InPictures(Tagged, frozen=True):
    pictures: tuple[str, ...]
    """One for each choice, in order."""


class AnsweringCard(Tagged, frozen=True, tag="answering"):
    text: str
    choices: tuple[str, ...]
    lettered: bool
    """One choice may name the others by their letters."""
    tapping: OnTheMap | InPictures | None


class TickingCard(Tagged, frozen=True, tag="ticking"):
    text: str
    solution: Solution


class RevealedCard(Tagged, frozen=True, tag="revealed"):
    text: str
    choices: tuple[str, ...]
    solution: Solution
    given: str
    right: bool
    number: int
    """Which of the game's answers it is."""
    can_be_overruled: bool


CardPhase = CardFaceDown | AnsweringCard | TickingCard | RevealedCard


class View(Struct, frozen=True):
    prompt: str
    news: str
    options: Options
    roster: Roster
    names: Mapping[PieceId, str]
    sectors: Mapping[Sector, str]
    """Each with its name, clockwise round the spinner."""
    short_names: Mapping[Sector, str]
    bank: Mapping[PieceId, int]
    puzzlers: tuple[Puzzler, ...]
    turn: Seat | None
    """None until the youngest is named."""
    round: int
    spin: LastSpin | None
    moon: Moon | None
    phase: OpenPhase | CardPhase
    pictured: int | None
    """If the open question has a picture, how many questions have been asked."""


def view(state: State, _seat: Seat | None) -> View:
    return View(
        prompt=prompt(state),
        news=news(state),
        options=state.options,
        roster=state.roster,
        names={piece: state.box[piece].name for piece in state.box},
        sectors=sector_names(state.sectors, state.options.language),
        short_names=short_names(state.options.language),
        bank=state.bank,
        puzzlers=state.puzzlers,
        turn=state.turn if state.turns else None,
        round=state.round,
        spin=state.spin,
        moon=state.moon,
        phase=_phase(state),
        pictured=sum(state.asked.values()) if picture(state) else None,
    )


def picture(state: State) -> str | None:
    if isinstance(state.phase, at.Answering | at.Ticking | at.Revealed):
        return state.phase.side.question.picture
    return None


def _phase(state: State) -> OpenPhase | CardPhase:
    match state.phase:
        case at.PickingQuestion():
            return CardFaceDown()
        case at.Answering(side, choices):
            lettered = side.question.parts[0].right_at is not None
            return AnsweringCard(side.question.text, choices, lettered, _tapping(side, choices))
        case at.Ticking(side):
            return TickingCard(side.question.text, _solution(side))
        case at.Revealed(side, choices, given, right):
            return RevealedCard(
                text=side.question.text,
                choices=choices,
                solution=_solution(side),
                given=given,
                right=right,
                number=len(state.attempts),
                can_be_overruled=state.can_be_overruled,
            )
        case phase:
            return phase


def _tapping(side: Side, choices: tuple[str, ...]) -> OnTheMap | InPictures | None:
    marks = [mark for choice in choices for mark in side.marks if mark.choice == choice]
    if spots := tuple(spot_on_board(mark.at[1], mark.at[0]) for mark in marks if mark.at):
        return OnTheMap(spots, close_up(spots))
    pictures = tuple(mark.picture for mark in marks if mark.picture)
    return InPictures(pictures) if pictures else None


def _solution(side: Side) -> Solution:
    question = side.question
    lat, lon = question.lat, question.lon
    spot = None if lat is None or lon is None else spot_on_board(lon, lat)
    return Solution(question.parts[0].names[0], question.fact, side.place, spot)
