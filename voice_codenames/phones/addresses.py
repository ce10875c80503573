"""Where phones find the laptop. Nothing here sends a packet."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr
from yarl import URL

from voice_codenames.errors import UserError
from voice_codenames.language import text

LOOPBACK = "127.0.0.1"

# Adapters that a guest's phone cannot reach: containers, virtual machines and VPNs.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|lx[cd]|podman|tap|u?tun|ppp|ipsec|wg|zt)"
    r"|docker|veth|virbr|virtual|vbox|vmnet|vmware|hyper-v|vpn|tunnel|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_HOST = re.compile(r"(?P<name>[a-z0-9._-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")


class Addresses:
    """The laptop's addresses, best first, and the one that the host gave with --url."""

    def __init__(self, url: str | None) -> None:
        self.public = None if url is None else _origin(url)
        self.own: tuple[str, ...] = (LOOPBACK,)

    def refresh(self) -> None:
        try:
            adapters = ifaddr.get_adapters()
        except OSError:  # can happen while an adapter is going down; the next look will do
            return
        found = [(one.nice_name, ip.ip) for one in adapters for ip in one.ips if isinstance(ip.ip, str)]
        self.own = (*best_first(found), LOOPBACK)

    def accepts_host(self, host: str) -> bool:
        """Any other name may be a stranger's, pointed at this laptop to get round the browser's rules."""
        return self.is_own(host) or (self.public is not None and _name(host) == _name_in(self.public))

    def accepts_origin(self, origin: str, host: str) -> bool:
        # A tunnel may rewrite Host to a local one, but it leaves Origin alone.
        return origin == self.public or (self.is_own(host) and origin == f"http://{host}")

    def is_own(self, host: str) -> bool:
        return _name(host) in (*self.own, "localhost")


def best_first(found: Iterable[tuple[str, str]]) -> list[str]:
    """Orders (adapter, address) pairs by how likely it is that the guests are on that network."""

    def doubts(pair: tuple[str, str]) -> tuple[bool, ...]:
        adapter, address = pair[0], IPv4Address(pair[1])
        return (
            address.is_link_local,
            bool(_VIRTUAL.search(adapter)),
            not _WIRELESS.search(adapter),
            *(address not in network for network in _HOME_NETWORKS),
        )

    return [address for _, address in sorted(found, key=doubts) if not IPv4Address(address).is_loopback]


def _name(host: str) -> str | None:
    match = _HOST.fullmatch(host.lower())
    return match["name"] if match else None


def _name_in(origin: str) -> str | None:
    return _name(origin.partition("://")[2])


def _origin(address: str) -> str:
    """The address as a browser writes it in Origin."""
    try:
        url = URL(address.strip())
        origin = str(url.origin())
    except ValueError:
        raise UserError(text("server.url.not_an_address", url=address)) from None
    if url.scheme not in ("http", "https") or not _name_in(origin):
        raise UserError(text("server.url.not_http", url=address))
    if url.path != "/" or url.query_string or url.fragment or url.user or url.password:
        raise UserError(text("server.url.more_than_a_host", url=address))
    return origin
