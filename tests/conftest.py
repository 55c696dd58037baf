import gc
import os

import pytest

from tests.warm_server import WarmServer

pytest_plugins = ["tests.databases"]

# A worker holds the deck, the atlas and every test. At Python's usual threshold, looking through
# them for garbage is a quarter of the time of the tests that play games.
gc.set_threshold(50_000)


def pytest_xdist_auto_num_workers():
    """One to spare, since many tests spend their time waiting for a clock or a process."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that neither stop it nor mind what it remembers."""
    with WarmServer(tmp_path_factory.mktemp("shared") / "games.db") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with WarmServer(tmp_path / "games.db") as running:
        yield running
