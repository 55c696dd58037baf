from random import Random

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from mapnight.atlas.maps.map import MapPlace
from mapnight.games.hideout import HIDEOUT
from mapnight.games.hideout import actions as do
from mapnight.games.hideout import questions as q
from tests.games.hideout.table import ISLAND, PLACES, Table, square

# Places on corners and centres of squares give plenty of exact ties.
SPOTS = st.tuples(st.integers(0, 40), st.integers(0, 20))


def names_left(table, seat, opponent):
    return [ISLAND.places[place].name for place in table.page(seat, opponent).possible]


def test_each_clue_narrows_the_places_and_counts_them():
    table = Table.dealt("Ash", "Cedar").play("AD").act(do.Ask(q.WhichDirection()))
    table.act(do.Guess(1, PLACES["Hazel"])).act(do.GoAgain())
    table.play("2H").act(do.Ask(q.HasLetter("R")))
    assert [line.left for line in table.page(0, 1).lines] == [5, 4, 3]
    assert names_left(table, 0, 1) == ["Birch Bay", "Cedar", "Gorse"]
    assert len(names_left(table, 1, 0)) == 9


def test_a_diamond_and_a_club_shade_the_map():
    table = Table.dealt("Ash", "Cedar").play("AD").act(do.Ask(q.WhichDirection()))
    table.act(do.GoAgain()).play("2C").act(do.Move(square(7, 5))).act(do.Ask(q.CloserOrFurther()))
    expected = [(650, 450), (1100, 0), (2000, 0), (2000, 1000), (1000, 1000), (650, 650)]
    region = shapely.Polygon(table.page(0, 1).region)
    assert region.hausdorff_distance(shapely.Polygon(expected)) < 3


@pytest.mark.parametrize(("short", "left"), [("2D", 1), ("KD", 9)])
def test_a_notebook_holds_only_what_its_owner_heard(short, left):
    table = Table.dealt("Ash", "Elm", "Ivy").play(short).act(do.Ask(q.WhichDirection()))
    assert names_left(table, 0, 1) == ["Elm"]
    assert len(names_left(table, 2, 1)) == left


@pytest.mark.parametrize(("short", "left"), [("2D", 1), ("KD", 9)])
def test_spectators_follow_the_hunt_by_the_public_answers_alone(short, left):
    table = Table.dealt("Ash", "Elm", "Ivy").play(short).act(do.Ask(q.WhichDirection()))
    table.act(do.CrossOff(1, PLACES["Ivy"]))
    overheard = table.act(do.EndTurn()).view(None).overheard
    assert (overheard.opponent, len(overheard.possible), overheard.crosses) == (1, left, ())
    assert table.play("2C").view(None).overheard.opponent == 2


def test_a_free_answer_is_written_down_but_rules_nothing_out():
    table = Table.dealt("Ash", "Elm").play("2H").act(do.AskFreely()).act(do.Reply(True), seat=1)
    assert [line.left for line in table.page(0, 1).lines] == [None]
    assert len(names_left(table, 0, 1)) == 9


def test_the_table_can_turn_the_automatic_part_off():
    table = Table.dealt("Ash", "Elm", notebook=False).play("2D")
    before = table.page(0, 1)
    after = table.act(do.Ask(q.WhichDirection())).page(0, 1)
    assert (after.possible, after.region) == (before.possible, before.region)
    assert [line.left for line in after.lines] == [None]
    assert table.view(None).overheard is None


def test_crosses_and_notes_are_kept_for_each_opponent_at_any_time():
    table = Table.dealt("Ash", "Elm", "Ivy")
    for action in (do.CrossOff(0, 3), do.CrossOff(0, 5), do.CrossOff(0, 3, crossed=False)):
        table.act(action, seat=2)
    table.act(do.WriteNote(0, "Likes lakes"), seat=2)
    assert (table.page(2, 0).crosses, table.page(2, 0).note) == ((5,), "Likes lakes")
    assert (table.page(2, 1).crosses, table.page(2, 1).note) == ((), "")
    table.refuses(do.CrossOff(2, 1), "not one of your opponents", seat=2)
    table.refuses(do.CrossOff(0, 99), "no place 99", seat=2)


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(
    spots=st.lists(SPOTS, min_size=9, max_size=9),
    measure=st.sampled_from(["grid", "ruler"]),
    squares=st.sampled_from([10, 13, 20]),
    players=st.integers(2, 4),
    seed=st.integers(0, 10_000),
)
def test_the_notebook_never_shades_out_the_true_hideout(spots, measure, squares, players, seed):
    places = tuple(
        MapPlace(place.name, 50 * x, 50 * y, place.kind, place.facts)
        for place, (x, y) in zip(ISLAND.places, spots, strict=True)
    )
    table = Table(players, replace(ISLAND, places=places), measure=measure, squares=squares)
    table.rng = rng = Random(seed)
    while HIDEOUT.winners(table.state) is None:
        seat = next(seat for seat in table.state.seats if table.offered(seat))
        table.act(HIDEOUT.bot(table.view(seat), seat, "easy", rng), seat)
        if table.state.turns and HIDEOUT.winners(table.state) is None:
            table.act(do.SetDiagonal(rng.choice(["north-south", "east-west"])), seat)
    # Pages only ever narrow, so the last ones speak for the whole game.
    for seat in table.state.seats:
        for page in table.view(seat).secrets.notebook:
            hideout = table.seekers[page.opponent].hideout
            place = table.state.board.places[hideout]
            assert hideout in page.possible
            assert shapely.intersects_xy(shapely.Polygon(page.region), place.x, place.y)
