"""What a game leaves behind: passport stamps, questions seen or flagged, and results."""

from mapnight.atlas.groups import GROUP_NAMES
from mapnight.games.table import Seat
from mapnight.games.whereabouts.events import AppealRuled, Asked, Event, Judged, QuestionFlagged
from mapnight.games.whereabouts.state import State
from mapnight.quiz.memory import Answered, Keepsake, Retired, Seen


def keepsakes(state: State, event: Event) -> list[Keepsake]:
    match event:
        case Asked():
            return [Seen(event.question)]
        case Judged() | AppealRuled(allowed=True):
            reveal = state.last_reveal
            return [Answered(reveal.seat, reveal.asked.question, reveal.right)]
        case QuestionFlagged():
            return [Retired(state.last_reveal.asked.question)]
        case _:
            return []


def results(state: State, seat: Seat) -> dict[str, str | int]:
    traveller = state.travellers[seat]
    reveals = [reveal for reveal in state.reveals_in_order if reveal.seat == seat]
    row: dict[str, str | int] = {
        "Pieces": len(traveller.pieces),
        "Points": traveller.points,
        "Side score": traveller.side_score,
        "Asked": len(reveals),
        "Right": sum(reveal.right for reveal in reveals),
    }
    for group, name in GROUP_NAMES.items():
        verdicts = [reveal.right for reveal in reveals if reveal.asked.question.group == group]
        row[f"{name} asked"] = len(verdicts)
        row[f"{name} right"] = sum(verdicts)
    row["Missed"] = "; ".join(each.asked.question.place for each in reveals if not each.right)
    return row
