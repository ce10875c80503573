"""Moves a running server from network to network. Run in a network namespace of its own."""

import subprocess
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.phones.kit import Phone, until
from voice_codenames.phones.server import Server


def ip(arguments):
    subprocess.run(["ip", *arguments.split()], check=True)


def fetch(url, **headers):
    with build_opener(ProxyHandler({})).open(Request(url, headers=headers), timeout=10) as response:
        return response.read()


def roam(server):
    assert (server.url, server.reachable) == ("http://127.0.0.1:7007", False)
    phone = Phone(server.port)

    ip("address add 192.168.1.20/24 dev lo")
    until(lambda: server.url == "http://192.168.1.20:7007")
    assert server.reachable
    page = fetch(server.url)

    ip("address delete 192.168.1.20/24 dev lo")
    ip("address add 10.0.0.7/24 dev lo")
    until(lambda: server.url == "http://10.0.0.7:7007")
    assert fetch(server.url) == page
    with pytest.raises(OSError, match="403"):
        fetch(server.url, Host="192.168.1.20:7007")

    ip("address delete 10.0.0.7/24 dev lo")
    until(lambda: not server.reachable)
    phone.flush()
    phone.socket.close()


if __name__ == "__main__":
    assert not subprocess.check_output(["ip", "-4", "address"]), "this is a real network"
    ip("link set lo up")
    server = Server()
    server.start()
    try:
        roam(server)
    finally:
        server.close()
