"""`mapnight deck`."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from mapnight.cli.checking import FileArgument, content_of, report
from mapnight.cli.console import JsonFlag, fail, write_out
from mapnight.quiz.question import Question

app = typer.Typer(
    help="Check your own questions, or export the built-in ones.", no_args_is_help=True
)


@app.command()
def check(file: FileArgument, as_json: JsonFlag = False) -> None:
    """Read a deck, and show its questions and any problems."""
    from mapnight.quiz import export
    from mapnight.quiz.reading.read import read_deck

    questions, problems = read_deck(content_of(file))
    found = [export.as_json(question) for question in questions]
    shown = [f"{question.text} → {question.place}" for question in questions]
    report("question", found, shown, problems, as_json=as_json)


@app.command()
def export(
    name: Annotated[str, typer.Argument(help="whereabouts or jigsaw.")],
    as_json: JsonFlag = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write to this file.")] = None,
) -> None:
    """Write out a built-in deck, as CSV or JSON."""
    from mapnight.quiz import export
    from mapnight.quiz.jigsaw import jigsaw_questions
    from mapnight.quiz.whereabouts import whereabouts_questions
    from mapnight.quiz.written import QuestionFileError

    decks: dict[str, Callable[[], Sequence[Question]]] = {
        "whereabouts": whereabouts_questions,
        "jigsaw": jigsaw_questions,
    }
    if name not in decks:
        fail(f"There is no built-in deck called {name!r}. Choose {' or '.join(decks)}.")
    try:
        questions = decks[name]()
    except QuestionFileError as error:
        fail(str(error))
    if as_json:
        listed = [export.as_json(question) for question in questions]
        content = msgspec.json.encode({"count": len(listed), "questions": listed, "problems": []})
        content += b"\n"
    else:
        content = export.as_csv(questions).encode()
    if out is None:
        sys.stdout.buffer.write(content)
    else:
        write_out(out, content)
