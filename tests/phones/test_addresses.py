import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from voice_codenames.errors import UserError
from voice_codenames.phones.addresses import Addresses, best_first

IN_NEW_NETWORK = ["unshare", "--map-root-user", "--net"]


@pytest.mark.parametrize(
    "found",
    [
        [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("virbr0", "192.168.122.1"), ("wlp2s0", "10.1.2.3")],
        [("utun3", "10.8.0.2"), ("bridge100", "192.168.64.1"), ("en0", "172.20.10.4")],
        [
            ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
            ("Intel(R) Wi-Fi 6 AX201", "169.254.3.4"),
            ("Realtek PCIe GbE Family Controller", "192.168.1.20"),
        ],
        [("eth0", "192.168.0.2"), ("tailscale0", "100.64.0.9"), ("wlan0", "192.168.1.20")],
    ],
)
def test_the_guests_network_is_preferred(found):
    assert best_first(found)[0] == found[-1][1]


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("https://Games.Example.org/", "https://games.example.org"),
        ("https://games.example.org:443", "https://games.example.org"),
        ("http://192.168.1.20:7007", "http://192.168.1.20:7007"),
        ("http://[fd00::1]:7007", "http://[fd00::1]:7007"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_a_url_is_written_as_a_browser_would(url, origin):
    addresses = Addresses(url)
    assert addresses.public == origin
    assert addresses.accepts_host(origin.partition("://")[2])


@pytest.mark.parametrize(
    "url",
    [
        "",
        "example.org",
        "example.org:7007",
        "ftp://example.org",
        "http://",
        "http://a b",
        "http://[",
        "http://example.org:99999",
        "http://example.org:port",
        "https://example.org/game",
        "https://example.org?x=1",
        "https://me:secret@example.org",
    ],
)
def test_a_bad_url_is_explained(url):
    with pytest.raises(UserError, match="--url"):
        Addresses(url)


@pytest.mark.slow
def test_the_address_follows_the_network():
    if not (shutil.which("unshare") and shutil.which("ip")) or subprocess.call([*IN_NEW_NETWORK, "true"]):
        pytest.skip("needs Linux network namespaces")
    command = [*IN_NEW_NETWORK, sys.executable, "-m", "tests.phones.roaming"]
    subprocess.run(command, check=True, timeout=60, cwd=Path(__file__).parents[2])
