import ssl
import stat
import sys
from datetime import timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.x509.oid import ExtendedKeyUsageOID

from voice_codenames.phones import certificate

HOME, AWAY = ("192.168.1.20", "127.0.0.1"), ("10.0.0.7", "127.0.0.1")


def stored(addresses):
    path = certificate.for_addresses(addresses)
    ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(path)
    return x509.load_pem_x509_certificate(path.read_bytes())


def test_it_meets_apples_rules_and_only_its_owner_can_read_the_key(home):
    made = stored(HOME)
    extension = made.extensions.get_extension_for_class
    assert x509.IPAddress(ip_address(HOME[0])) in extension(x509.SubjectAlternativeName).value
    assert ExtendedKeyUsageOID.SERVER_AUTH in extension(x509.ExtendedKeyUsage).value
    assert made.signature_hash_algorithm.name == "sha256"
    assert made.not_valid_after_utc - made.not_valid_before_utc <= timedelta(days=825)
    assert sys.platform == "win32" or stat.S_IMODE((home / certificate.FILE).stat().st_mode) == 0o600


def test_it_is_kept_until_the_laptop_moves_to_another_network():
    first = stored(HOME)
    assert stored(("127.0.0.1",)) == stored((HOME[0], "172.17.0.1", HOME[1])) == first
    assert stored(AWAY) != first


def test_one_about_to_expire_is_replaced(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(certificate, "LIFETIME", timedelta(days=3))
        old = stored(HOME)
    assert stored(HOME) != old


@pytest.mark.parametrize("kept", [slice(0), slice(100), slice(100, None), slice(-100)])
def test_a_damaged_one_is_replaced(home, kept):
    old, path = stored(HOME), home / certificate.FILE
    path.write_bytes(path.read_bytes()[kept])
    assert stored(HOME) != old
