"""A store's files are deleted, moved or written over, as people do."""

import shutil
import signal
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from mapnight.cli import app
from mapnight.store import errors
from mapnight.store.sqlite import sharing_hazard
from tests.databases import sql
from tests.server.playing import at, first_offer, play_until, started
from tests.serving import Device, Server, eventually
from tests.warm_server import WarmServer


def mapnight(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def serve(db):
    return mapnight("serve", "--host", "127.0.0.1", "--port", 0, "--db", db)


def replace_with_a_copy(db):
    shutil.copy(db, db.with_name("copy"))
    db.with_name("copy").replace(db)


@pytest.mark.parametrize(
    "mishap",
    [
        lambda db: db.unlink(),
        lambda db: db.rename(db.with_name("moved.db")),
        lambda db: db.with_name("games.db-wal").unlink(),
        replace_with_a_copy,
    ],
    ids=["deleted", "renamed", "log deleted", "replaced"],
)
def test_moves_are_refused_with_the_cause_and_the_games_are_rescued(tmp_path, mishap, capfd):
    db = tmp_path / "games.db"
    with Server(db) as server:
        host, room = play_until(started(server, "Fox"), at("to-move"))
        mishap(db)
        refused = host.act(first_offer(room))
        assert (refused.status_code, refused.json()["detail"]) == (503, errors.MOVED)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) != 0
        assert "Every game is saved" not in server.output.read()
    [rescued] = tmp_path.glob("games.rescued.*.db")
    assert str(rescued) in capfd.readouterr().err
    with WarmServer(rescued) as server:
        assert Device(server, host.code, host.token).room() == room


def test_a_backup_copied_beside_a_stale_log_is_noticed_and_can_be_put_in_place_safely(tmp_path):
    db, backup = tmp_path / "games.db", tmp_path / "monday.db"
    with WarmServer(db) as server:
        [host] = started(server, "Fox")
        monday = host.room()
        assert mapnight("backup", backup, "--db", db).exit_code == 0
        play_until([host], at("revealed"))
    shutil.copy(backup, db)

    assert errors.STALE_LOG in " ".join(serve(db).stderr.split())
    assert db.read_bytes() == backup.read_bytes()
    assert mapnight("restore", backup, "--db", db, "--replace").exit_code == 0
    assert len(list(tmp_path.glob("games.replaced.*.db-wal"))) == 1
    with server:
        assert host.room() == monday


def test_a_store_is_not_replaced_by_something_that_is_no_backup(tmp_path):
    db, letter = tmp_path / "games.db", tmp_path / "letter.txt"
    with WarmServer(db) as server:
        server.open_room()
    letter.write_text("Dear parents, " * 100, encoding="utf-8")
    assert mapnight("restore", letter, "--db", db, "--replace").exit_code != 0
    assert len(sql(db, "SELECT * FROM listings")) == 1


def test_a_damaged_page_is_noticed_at_the_start(tmp_path):
    db = tmp_path / "games.db"
    with WarmServer(db) as server:
        started(server, "Fox")
    with closing(sqlite3.connect(db)) as database:
        query = (
            "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'entries'"
        )
        page, size = database.execute(query).fetchone()
    with db.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    assert errors.DAMAGED in " ".join(serve(db).stderr.split())


def test_a_sql_ascii_database_opens_a_second_time(postgres):
    postgres.execute("CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0")
    with WarmServer(postgres.address("plain")) as server:
        [host] = started(server, "Zoë")
    with server:
        assert host.room()["seats"][0]["name"] == "Zoë"


@pytest.mark.parametrize(
    ("version", "is_sound"),
    [((3, 40, 1), False), ((3, 44, 6), True), ((3, 51, 2), False), ((3, 53, 0), True)],
)
def test_only_some_sqlites_are_safe_to_share(version, is_sound):
    assert (sharing_hazard(version) is None) == is_sound


def test_two_processes_on_one_file_are_warned_if_their_sqlite_is_not(tmp_path, capfd):
    hazard, said = sharing_hazard(sqlite3.sqlite_version_info), []
    if hazard is None:
        pytest.skip("This SQLite is safe to share.")
    with WarmServer(tmp_path / "games.db") as first, WarmServer(tmp_path / "games.db"):
        started(first, "Fox")
        eventually(lambda: said.append(capfd.readouterr().err) or hazard in "".join(said))
