"""The laptop's self-signed certificate. A browser gives its microphone only to HTTPS."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from voice_codenames.system import paths
from voice_codenames.system.writing import write_text

FILE = "certificate.pem"
LIFETIME = timedelta(days=800)  # Apple refuses more than 825
MARGIN = timedelta(days=2)  # for a phone whose clock is wrong, and for the evening itself


def for_addresses(addresses: Sequence[str]) -> Path:
    """A file with the key and a certificate that names at least the first address.

    The last one is kept for as long as it will do, since every phone warns again about a new one.
    """
    path = paths.home() / FILE
    if not _serves(path, addresses[0]):
        write_text(path, _make(addresses))
    return path


def _serves(path: Path, address: str) -> bool:
    try:
        stored = path.read_bytes()
        key = serialization.load_pem_private_key(stored, password=None)
        certificate = x509.load_pem_x509_certificate(stored)
        names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except (OSError, ValueError, TypeError, x509.ExtensionNotFound):
        return False
    return (
        key.public_key() == certificate.public_key()
        and x509.IPAddress(ip_address(address)) in names
        and certificate.not_valid_before_utc < datetime.now(UTC) < certificate.not_valid_after_utc - MARGIN
    )


def _make(addresses: Sequence[str]) -> str:
    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Voice Codenames")])
    names = [x509.DNSName("localhost"), *(x509.IPAddress(ip_address(each)) for each in addresses)]
    start = datetime.now(UTC) - MARGIN
    certificate = (
        x509.CertificateBuilder(
            subject, subject, key.public_key(), x509.random_serial_number(), start, start + LIFETIME
        )
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return (private + certificate.public_bytes(pem)).decode()
