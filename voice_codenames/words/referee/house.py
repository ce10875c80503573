"""What a table may agree on before it starts."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HouseRules:
    compounds: bool = False  # "hot dog", "mother-in-law"
    names: bool = False  # "Marie Curie"
    acronyms: bool = True
    strict_substrings: bool = False  # no "key" with TURKEY
