import pytest

from mapnight.games.jigsaw import JIGSAW
from mapnight.games.jigsaw import actions as do
from tests.games.jigsaw.playing import all_but, begun, offered, play, seen, spin, table


def test_a_head_start_is_three_different_random_pieces_each():
    hands = [
        puzzler.placed
        for seed in range(10)
        for puzzler in begun((None,) * 6, seed=seed, head_start=True).puzzlers
    ]
    assert {len(set(hand)) for hand in hands} == {3}
    assert len({frozenset(hand) for hand in hands}) > 40


class TestMustConnect:
    def test_the_first_piece_is_free(self):
        state = play(spin(table(must_connect=True), "australia"), do.Collect("australia"))
        assert state.puzzlers[0].placed == ("australia",)

    def test_the_bank_hands_out_only_pieces_that_connect_and_spares(self):
        state = spin(table(["arctic"], [], must_connect=True), "plus-one")
        pieces = {action.piece for action in offered(state)[:-1]}
        assert pieces == {"arctic", "north-america", "europe", "asia"}

    def test_a_region_that_does_not_connect_is_skipped(self):
        state = spin(table(["arctic"], [], must_connect=True), "australia")
        assert (state.turn, seen(state).news) == (1, "Nothing there touches Player 0’s pieces yet.")

    def test_the_map_does_not_wrap_round(self):
        assert spin(table(["eastern-pacific"], [], must_connect=True), "australia").turn == 1

    def test_a_piece_that_arrives_another_way_waits_beside_the_map(self):
        state = spin(table(["australia"], ["arctic"], must_connect=True), "give")
        state = play(state, do.Give(1, "australia"))
        receiver = state.puzzlers[1]
        assert seen(state).news.endswith("Australia waits until it connects.")
        assert (receiver.placed, receiver.beside) == (("arctic",), ("australia",))

    def test_both_halves_of_a_swap_may_have_to_wait(self):
        hands = ["arctic", "europe"], ["east-antarctica", "australia"]
        state = play(spin(table(*hands, must_connect=True), "swap"), do.AskFor(1, "australia"))
        assert seen(state).prompt.endswith("to swap for Australia.")
        assert seen(play(state, do.Swap("arctic"))).news.endswith("Both wait until they connect.")

    def test_waiting_pieces_go_in_as_soon_as_they_connect(self):
        state = table(["arctic", "+east-antarctica", "+australia"], [], must_connect=True)
        mine = play(spin(state, "asia"), do.Collect("asia")).puzzlers[0]
        assert (mine.placed, mine.beside) == (
            ("arctic", "asia", "australia", "east-antarctica"),
            (),
        )

    def test_a_placed_piece_that_loses_its_neighbours_stays_placed(self):
        state = spin(table(["arctic", "asia", "australia"], [], must_connect=True), "minus-one")
        assert play(state, do.Return("asia")).puzzlers[0].placed == ("arctic", "australia")

    def test_on_an_emptied_map_a_waiting_piece_is_the_first_again(self):
        state = spin(table(["arctic", "+australia"], [], must_connect=True), "minus-one")
        assert play(state, do.Return("arctic")).puzzlers[0].placed == ("australia",)

    def test_a_head_start_piece_that_does_not_connect_waits(self):
        state = begun((None,) * 6, head_start=True, must_connect=True)
        waiting = [(each, piece) for each in state.puzzlers for piece in each.beside]
        assert waiting
        assert all(each.placed and not each.connects(piece, state.box) for each, piece in waiting)


class TestQuickFinish:
    def test_a_region_with_nothing_that_you_lack_offers_any_piece_that_you_lack(self):
        state = spin(table(all_but("asia", "arctic"), [], quick_finish=True), "africa")
        assert offered(state) == [do.Collect("asia"), do.Collect("arctic")]

    def test_a_region_with_something_that_you_lack_is_as_usual(self):
        assert offered(spin(table(quick_finish=True), "africa")) == [do.Collect("africa")]

    def test_where_the_bank_has_nothing_that_you_lack_you_get_the_spare(self):
        state = spin(table(all_but("asia"), ["asia", "asia"], quick_finish=True), "africa")
        assert offered(state) == [do.Collect("africa")]

    def test_the_piece_must_still_connect(self):
        state = spin(table(["arctic"], [], quick_finish=True, must_connect=True), "arctic")
        assert {action.piece for action in offered(state)} == {"north-america", "europe", "asia"}


@pytest.mark.parametrize(
    ("hands", "winners"),
    [((["asia", "asia"], ["europe", "africa"]), (1,)), ((["asia"], ["europe"]), (0, 1))],
)
def test_at_the_round_limit_most_pieces_placed_wins_and_ties_are_shared(hands, winners):
    state = table(*hands, rounds=2)
    for _ in range(4):
        assert JIGSAW.winners(state) is None
        state = play(spin(state, "plus-one"), do.Pass())
    assert JIGSAW.winners(state) == winners
