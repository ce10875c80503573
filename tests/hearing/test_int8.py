from pathlib import Path

import pytest

from voice_codenames.hearing.models import PARAKEET
from voice_codenames.hearing.parakeet.recogniser import saturates

CPU = Path("/proc/cpuinfo")


@pytest.mark.skipif(not (CPU.exists() and PARAKEET.installed()), reason="needs Linux and the Parakeet model")
def test_the_careful_product_is_chosen_only_on_x86_without_vnni():
    flags = CPU.read_text()
    assert saturates(PARAKEET.find()) == ("avx2" in flags and "vnni" not in flags)
