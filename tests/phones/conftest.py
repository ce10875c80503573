import pytest

from tests.phones.browser import Handset, chromium
from tests.phones.kit import Phone
from tests.phones.party import Party
from voice_codenames.phones import server as serving


@pytest.fixture
def start_server(monkeypatch):
    """Servers on ports of the system's choosing, which leaves the usual ones to a real game."""
    monkeypatch.setattr(serving, "USUAL_PORTS", ())
    servers = []

    def start(url=None):
        servers.append(serving.Server(url))
        servers[-1].start()
        return servers[-1]

    yield start
    for server in servers:
        server.close()


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def join():
    phones = []

    def join(server, token=None, **options):
        phones.append(Phone(server.port, token, **options))
        return phones[-1]

    yield join
    for phone in phones:
        phone.socket.close()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def spare_handsets():
    """A new handset costs a browser process, so tests pass theirs on."""
    return []


@pytest.fixture
def pick_up(browser, spare_handsets):
    handsets = []

    def pick_up(port):
        handsets.append(spare_handsets.pop() if spare_handsets else Handset(browser))
        return handsets[-1].open(port)

    yield pick_up
    for handset in handsets:
        if not handset.page.is_closed():
            handset.page.evaluate("localStorage.clear()")
            handset.page.goto("about:blank")
            spare_handsets.append(handset)
    assert not [fault for handset in handsets for fault in handset.faults]


@pytest.fixture
def host(server, pick_up):
    """Starts a party in a given room."""
    parties = []

    def host(room):
        parties.append(Party(room, server, pick_up))
        return parties[-1]

    yield host
    for party in parties:
        party.close()
