"""What the table is told, in words short enough to be read aloud to a four-year-old."""

from collections.abc import Iterable

from mapnight.games.jigsaw import state as at
from mapnight.games.jigsaw.pieces import MOONS, WISH, Sector
from mapnight.games.jigsaw.shapes import where_on_board
from mapnight.games.jigsaw.state import State
from mapnight.games.table import Seat, named, referees
from mapnight.i18n import Language, msg, plural, speaking, t, t_in
from mapnight.quiz.jigsaw import REGIONS

_BOT_IS: dict[type[at.Phase], str] = {
    at.ToSpin: msg("{name} is next."),
    at.Collecting: msg("{name} is collecting a piece."),
    at.Placing: msg("{name} is placing a piece."),
    at.Returning: msg("{name} is putting a piece back."),
    at.Giving: msg("{name} is choosing a gift."),
    at.Taking: msg("{name} is choosing a piece."),
    at.Swapping: msg("{name} is choosing a swap."),
    at.Paying: msg("{name} is choosing a swap."),
    at.PickingQuestion: msg("{name} is picking a question."),
    at.Answering: msg("{name} is thinking."),
}
"""A bot is spoken about, not to: a child who hears "spin the spinner" will try to."""

_TOLD: dict[type[at.Phase], str] = {
    at.FindingYoungest: msg("Who is the youngest? The youngest spins first."),
    at.ToSpin: msg("{name}, spin the spinner!"),
    at.Returning: msg("{name}, pick a piece to go back to the World Bank."),
    at.Giving: msg("{name}, give one of your pieces to a friend."),
    at.Taking: msg("{name}, you may take a piece from a friend."),
    at.Swapping: msg("{name}, pick a piece that you would like from a friend."),
    at.PickingQuestion: msg("{name}, question one or question two?"),
}


def sector_names(sectors: Iterable[Sector], room_language: Language) -> dict[Sector, str]:
    """A region is called what its pieces are."""
    others: dict[Sector, str] = {
        "swap": t_in("on the spinner", "Swap"),
        "give": t_in("on the spinner", "Give"),
        "take": t_in("on the spinner", "Take"),
        "plus-one": t_in("on the spinner", "Bonus"),
        "minus-one": t_in("on the spinner", "Put back"),
        **dict.fromkeys(MOONS, t_in("on the spinner", "Moon")),
        WISH: t_in("on the spinner", "Wish"),
    }
    with speaking(room_language):
        return {each: t(REGIONS[each]) if each in REGIONS else others[each] for each in sectors}


def short_names(room_language: Language) -> dict[Sector, str]:
    """For the regions whose names are too long for the spinner."""
    with speaking(room_language):
        return {
            # Translators: These must fit a wedge: at most 13 letters.
            "north-america": t_in("on the spinner", "N. America"),
            "south-america": t_in("on the spinner", "S. America"),
            "pacific": t_in("a sea, on the spinner", "Pacific"),
            "atlantic": t_in("a sea, on the spinner", "Atlantic"),
            "indian": t_in("a sea, on the spinner", "Indian"),
            "arctic": t_in("a sea, on the spinner", "Arctic"),
            "southern": t_in("a sea, on the spinner", "Southern"),
            "mediterranean": t_in("on the spinner", "Med. Sea"),
            "caribbean": t_in("a sea, on the spinner", "Caribbean"),
        }


def prompt(state: State) -> str:
    player = state.roster[state.turn]
    name = player.name
    if player.bot and (doing := _BOT_IS.get(type(state.phase))):
        return t(doing, name=name)
    match state.phase:
        case at.Collecting() as phase:
            return t(_collecting(state, phase), name=name)
        case at.Placing() as phase:
            return _placing(state, phase)
        case at.Paying(_, wanted):
            piece = state.box[wanted].name
            return t("{name}, now pick one of yours to swap for {piece}.", name=name, piece=piece)
        case at.Over(winners):
            return (
                _team_result(state, state.moon, winners) if state.moon else _result(state, winners)
            )
        case at.Answering() | at.Ticking() | at.Revealed() as phase:
            return _quizzing(state, phase)
        case phase:
            return t(_TOLD[type(phase)], name=name)


def _collecting(state: State, phase: at.Collecting) -> str:
    if phase.entitlement == "plus-one":
        return msg("{name}, pick any piece from the World Bank.")
    if phase.entitlement == "quick-finish":
        return msg("{name}, pick any piece that you still need.")
    if phase.entitlement == "next-door":
        return msg("{name}, that is done already, so pick a piece next to it.")
    if all(state.puzzler.copies(piece) for piece in phase.pieces):
        return msg("{name}, you have that already. Keep a spare!")
    if state.options.together:
        one, several = (
            msg("{name}, pop the piece into our map."),
            msg("{name}, pick a piece and pop it into our map."),
        )
    else:
        one, several = (
            msg("{name}, pop the piece into your map."),
            msg("{name}, pick a piece and pop it into your map."),
        )
    return several if len(phase.pieces) > 1 else one


def _placing(state: State, phase: at.Placing) -> str:
    name, piece = state.roster[state.turn].name, state.box[phase.piece].name
    if not phase.tried:
        return t("{name}, where does this piece go?", name=name)
    if not phase.hinted:
        return t("Good try, {name}! Look at its shape, and have another go.", name=name)
    where = where_on_board(state.options.cut, phase.piece)
    # Translators: The piece comes with no article. {where} is such as "at the top left".
    return t(
        "This one is tricky! {piece} goes {where}. Look for the glow.", piece=piece, where=where
    )


def _quizzing(state: State, phase: at.Phase) -> str:
    name = state.roster[state.turn].name
    match phase:
        case at.Answering(choices=()):
            told = msg("{name}, type your answer or say it aloud.")
        case at.Answering(side) if side.marks and side.marks[0].picture:
            told = msg("{name}, tap a picture.")
        case at.Answering(side) if side.marks:
            told = msg("{name}, tap it on the map.")
        case at.Answering():
            told = msg("{name}, pick your answer.")
        case at.Revealed(right=right):
            told = msg("That’s right, {name}!") if right else msg("Good try, {name}!")
        case _:
            judges = named(state.roster, referees(state.roster, state.turn))
            return t("{names}: was {name} right?", names=judges, name=name)
    return t(told, name=name)


def _team_result(state: State, moon: at.Moon, winners: tuple[Seat, ...]) -> str:
    if winners:
        return t("You built the whole world before the moon set!")
    if moon.left:
        return t("Good night! The world can wait.")
    return plural(
        "The moon has gone to bed, with one piece to go.",
        "The moon has gone to bed, with {count} pieces to go.",
        len(state.box) - len(state.puzzler.placed),
    )


def _result(state: State, winners: tuple[Seat, ...]) -> str:
    if not winners:
        return t("No winner this time.")
    count, names = len(winners), named(state.roster, winners)
    if len(state.puzzlers[winners[0]].placed) == len(state.box):
        return plural(
            "{names} wins, with the whole world!",
            "{names} win together, with the whole world!",
            count,
            names=names,
        )
    return plural(
        "{names} wins, with the most pieces!",
        "{names} win together, with the most pieces!",
        count,
        names=names,
    )
