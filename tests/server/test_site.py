"""Where the server can be reached, and who may use it."""

import ifaddr
import pytest
from websockets.exceptions import InvalidStatus

from mapnight.atlas.groups import Group
from mapnight.server.site import Site, network_addresses
from tests.server.playing import ungreeted
from tests.warm_server import WarmServer


def adapter(name, address):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])


def test_join_addresses_put_the_home_network_first_and_leave_out_loopback(monkeypatch):
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "10.0.0.5"),
        adapter("eth1", "169.254.3.4"),
        adapter("wlan0", "192.168.1.20"),
        adapter("wlan1", ("fe80::1", 0, 0)),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert Site("0.0.0.0", 8642).join_urls() == [
        "http://192.168.1.20:8642",
        "http://10.0.0.5:8642",
        "http://172.17.0.1:8642",
    ]


def test_a_server_on_loopback_offers_phones_no_address(server):
    assert server.http.get("/api/addresses").json() == []


def test_behind_a_proxy_the_public_address_is_the_one_to_join_and_nobody_is_at_home(tmp_path):
    with WarmServer(tmp_path / "games.db", "--public-url", "https://Games.example.org/") as server:
        through_proxy = {"Host": "games.example.org", "Origin": "https://games.example.org"}
        addresses = server.http.get("/api/addresses", headers=through_proxy).json()
        assert addresses == ["https://games.example.org"]
        server.open_room()
        assert server.http.get("/api/household").json()["unfinished"] == []


@pytest.mark.parametrize(
    "headers", [{"Origin": "https://example.org"}, {"Origin": "null"}, {"Host": "example.org"}]
)
def test_a_page_from_another_site_is_refused(server, headers):
    assert server.http.get("/api/household", headers=headers).status_code == 403


def test_a_page_from_another_site_gets_no_socket(server):
    with pytest.raises(InvalidStatus), ungreeted(server.open_room(), origin="https://example.org"):
        pass


def test_a_link_comes_back_as_a_qr_code(server):
    answer = server.http.get("/api/qr", params={"link": f"{server.url}/room/CDHJKM"})
    assert answer.headers["content-type"] == "image/svg+xml"
    assert "<svg" in answer.text
    assert server.http.get("/api/qr").status_code == 422


def test_the_reference_cards_list_the_countries_of_each_group_with_their_flags(server):
    countries = {each["name"]: each for each in server.http.get("/api/countries").json()}
    assert {group for each in countries.values() for group in each["groups"]} == set(Group)
    assert countries["Kenya"]["groups"] == ["AFR"]
    assert all(each["has_flag"] for each in countries.values() if each["sovereign"])


def test_a_mistyped_address_gets_the_app_in_a_browser_and_a_reason_elsewhere(server):
    page = server.http.get("/jion", headers={"Accept": "text/html,*/*"})
    assert (page.status_code, page.text) == (404, server.http.get("/").text)
    refusal = server.http.get("/api/roms")
    assert refusal.status_code == 404
    assert refusal.json()["detail"].startswith("There is nothing at this address.")


def test_the_wrong_method_or_kind_of_file_gets_a_reason(server):
    answer = server.http.put("/api/rooms")
    assert answer.status_code == 405
    assert "takes no PUT" in answer.json()["detail"]
    answer = server.http.get("/api/library/templates/globe.csv")
    assert answer.status_code == 422
    assert "deck or map" in answer.json()["detail"]


@pytest.mark.parametrize(
    "name",
    [
        "Hyper-V Virtual Ethernet Adapter #2",
        "VirtualBox Host-Only Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "TAP-Windows Adapter V9",
        "vboxnet0",
        "bridge100",
    ],
)
def test_a_virtual_adapter_comes_last_though_its_address_looks_more_like_home(name):
    adapters = [adapter(name, "192.168.56.1"), adapter("Intel(R) Wi-Fi 6 AX201", "10.20.3.4")]
    assert network_addresses(adapters) == ["10.20.3.4", "192.168.56.1"]


def test_the_reference_cards_name_countries_in_the_language_asked_for(server):
    listed = server.http.get("/api/countries?language=es").json()
    assert {each["code"]: each["name"] for each in listed}["DE"] == "Alemania"
