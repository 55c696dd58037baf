import re
from importlib.metadata import version
from pathlib import Path

from typer.testing import CliRunner

from mapnight.cli import app

_DOCS = Path(__file__).parents[2] / "docs"


def helps(*command):
    """Of a command, and of every one below it."""
    said = CliRunner().invoke(app, [*command, "--help"], terminal_width=78).stdout
    yield said
    for name in re.findall(r"^  (\w+)", said.partition("Commands:")[2], re.MULTILINE):
        yield from helps(*command, name)


def test_the_version_is_the_installed_one():
    assert CliRunner().invoke(app, ["--version"]).stdout == f"mapnight {version('mapnight')}\n"


def test_no_summary_is_cut_short_and_no_flag_is_explained_by_a_python_type():
    for said in helps():
        assert "..." not in said.partition("Commands:")[2]
        assert "<" not in said.partition("Options:")[2].replace("<=", "")


def test_the_help_and_the_manual_have_the_same_flags():
    manual = "".join((_DOCS / page).read_text("utf-8") for page in ("api.md", "printing.md"))
    flag = re.compile(r"--[a-z][a-z-]+")
    assert set(flag.findall("".join(helps()))) == set(flag.findall(manual))
