import json
import socket

import pytest

from deploy.local.database import Database
from deploy.local.ports import free_port
from deploy.local.postgres import Postgres
from siftline.shared.errors import SetupError


@pytest.fixture
def server(tmp_path):
    """Under root, PostgreSQL's account cannot enter `tmp_path`."""
    with Postgres(tmp_path / "数据 folder", durable=False) as server:
        yield server
        server.erase()


def test_postgres_keeps_its_data_through_a_kill(server):
    database = Database(server.url())
    database.query("CREATE TABLE kept AS SELECT 7 AS number")
    server.kill()
    assert not server.is_ready()
    server.start()
    assert database.value("SELECT number FROM kept") == 7


def test_another_object_on_the_same_folder_stops_the_same_process(server):
    Postgres(server.folder, server.port).stop()
    assert server.exit_status == 0


def test_a_process_that_inherited_the_id_is_left_alone(server, tmp_path):
    stale = Postgres(tmp_path / "stale")
    stale.folder.mkdir()
    pid, birth = json.loads((server.folder / "process.json").read_text())
    (stale.folder / "process.json").write_text(json.dumps([pid, birth - 60]))
    stale.stop()
    assert server.is_ready()


def test_a_taken_port_is_named(tmp_path):
    port = free_port()
    with (
        socket.create_server(("127.0.0.1", port)),
        pytest.raises(SetupError, match=f"needs 127.0.0.1:{port}"),
    ):
        Postgres(tmp_path, port).start()
