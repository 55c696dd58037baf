import json
from random import Random

import pytest

from mapnight.atlas.maps.catalogue import listings
from mapnight.games.hideout import HIDEOUT
from mapnight.games.simulation import simulate
from tests.games.contract import setup_for


def test_a_bot_game_ends_on_every_shipped_map():
    for number, listing in enumerate(listings()):
        measure = "ruler" if number % 5 == 0 else "grid"
        setup = setup_for(HIDEOUT, ["medium", "easy"], {"map": listing.id, "measure": measure})
        assert simulate(HIDEOUT, setup, Random(number)).winners, listing.id


def test_the_browser_can_fetch_the_list_and_one_picture_at_a_time():
    listed = json.loads(HIDEOUT.resource("maps"))["maps"]
    assert len(listed) == len(listings())
    assert json.loads(HIDEOUT.resource("listings/fr")) in listed
    picture, thumbnail = HIDEOUT.resource("maps/fr"), HIDEOUT.resource("thumbnails/fr")
    assert set(json.loads(picture)) == {"width", "height", "picture", "best_known"}
    assert len(thumbnail) < len(picture) / 5


@pytest.mark.parametrize(
    "path", ["", "maps/", "maps/narnia", "maps/va", "maps/fr/x", "listings/va", "secrets"]
)
def test_there_are_no_other_resources(path):
    assert HIDEOUT.resource(path) is None
