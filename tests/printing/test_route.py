import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from mapnight.library.apart import Worker
from mapnight.library.errors import BusyError, UnusableError
from mapnight.printing.order import Order
from mapnight.printing.press import PRINTING, printed
from tests.databases import sql
from tests.printing.reading import Printed


def ask_for_kit(device, **wishes):
    headers = {"Authorization": f"Bearer {device.token}"} if device.token else {}
    address = f"/api/print/{device.code}"
    return device.server.http.post(address, json=wishes, headers=headers, timeout=100)


def test_the_host_gets_a_kit_of_the_rooms_own_deck_while_the_room_carries_on(own_server, tmp_path):
    deck = "Question,Answer\nWhere is our school?,Ystad\n"
    item = own_server.http.post("/api/library/files/deck?name=Ours", content=deck).json()
    host = own_server.open_room("jigsaw", deck=item["id"])
    with ThreadPoolExecutor() as waiter:
        making = waiter.submit(ask_for_kit, host, paper="letter", players=2)
        for name in ("One", "Two", "Three"):
            host.guest(name)
        assert not making.done()
    assert making.result().headers["content-type"] == "application/pdf"
    kit = Printed(making.result().content)
    assert kit.pages[0].width == 612
    assert "Ystad" in kit.cards()[0][1]
    assert sql(tmp_path / "games.db", "SELECT key FROM notes WHERE shelf = 'copies'") == []


def test_only_the_host_can_print_and_only_what_can_be_printed(server):
    host = server.open_room("hideout")
    assert ask_for_kit(host.guest()).status_code == 401
    assert ask_for_kit(host.guest("Guest")).status_code == 403
    assert ask_for_kit(host, paper="a0").status_code == 422
    refusal = ask_for_kit(host, cards=5)
    assert refusal.status_code == 422
    assert "all 52 cards" in refusal.json()["detail"]


@pytest.mark.parametrize("module", ["mapnight.server.app", "mapnight.cli"])
def test_starting_up_loads_nothing_of_printing(module):
    check = f"import sys, {module}; sys.exit('mapnight.printing' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_the_press_gives_up_on_slow_kits_and_turns_away_a_long_queue():
    async def crowd():
        press = Worker(PRINTING, patience=0.01)
        orders = (printed(Order("jigsaw"), press) for _ in range(4))
        return await asyncio.gather(*orders, return_exceptions=True)

    *slow, turned_away = asyncio.run(crowd())
    assert all(isinstance(each, UnusableError) and "too long" in str(each) for each in slow)
    assert isinstance(turned_away, BusyError)
