import http.client
import json
import socket
from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from catalogs.review import Conflict
from pipeline import cli
from pipeline.reviewing.session import Session
from tests.browsing import at, serving
from tests.support import layer


@pytest.mark.parametrize(
    ("knows_secret", "headers", "status"),
    [
        (True, {}, 200),
        (False, {}, 403),
        (True, {"Origin": "http://other.example"}, 403),
        (True, {"Host": "other.example"}, 403),
    ],
)
def test_only_the_review_page_can_write(inventory, knows_secret, headers, status):
    write = {"key": f"1:{layer(inventory)['id'][0]}", "was": {}, "change": {"review": "rejected"}}
    with serving(inventory) as server:
        assert server.server_address[0] == "127.0.0.1"
        connection = http.client.HTTPConnection(*server.server_address)
        prefix = urlsplit(server.url).path if knows_secret else "/guess/"
        connection.request("POST", f"{prefix}judge", json.dumps(write), headers)
        assert connection.getresponse().status == status
    assert (layer(inventory)["review"][0] == "rejected") == (status == 200)


def test_the_page_asks_for_nothing_but_its_own_server(inventory, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    with serving(inventory) as server:
        page.goto(server.url)
        at(page, "1 of")
    assert len(requests) > 10
    assert all(url.startswith(server.url) for url in requests)


def test_a_port_in_use_is_named(inventory, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert cli.main(["review", str(inventory), "--port", str(port), "--no-browser"]) == 1
    assert f"Port {port} is in use" in capsys.readouterr().err


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(steps=st.lists(st.tuples(st.booleans(), st.sampled_from(["look", "confirmed", "rejected"]))))
def test_a_write_holds_exactly_if_its_writer_saw_the_row_as_it_stands(inventory, steps):
    sessions = [Session(inventory, None) for _ in range(2)]
    key = sessions[0].queue({})["keys"][0]

    def look(session):
        session.progress({})
        (row,) = session.rows({"keys": [key]})
        return {name: row[name] for name in ("review", "notes", "place")}

    seen, truth = [look(session) for session in sessions], look(sessions[0])
    for who, step in steps:
        if step == "look":
            seen[who] = look(sessions[who])
            continue
        change = {"review": step, "notes": truth["notes"] + "."}
        try:
            sessions[who].judge({"key": key, "was": seen[who], "change": change})
            assert seen[who] == truth
            seen[who] = truth = truth | change
        except Conflict as conflict:
            shown = conflict.now
            assert seen[who] != truth == {name: shown[name] for name in truth}
    assert look(Session(inventory, None)) == truth
