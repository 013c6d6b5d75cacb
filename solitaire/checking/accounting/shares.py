"""Percentages as decimals, and how exact a printed figure is."""

import re
from decimal import Decimal

PERCENTAGE = re.compile(r"(?<![\d.])(\d{1,3}(?:\.\d++)?) ?%")


def with_shares_as_decimals(text: str) -> str:
    return PERCENTAGE.sub(lambda share: f"{Decimal(share[1]).scaleb(-2):f}", text)


def last_digit(number: str) -> float:
    """Return what its last digit is worth, which is how far it may be from the true figure."""
    return max(0.1 ** len(number.partition(".")[2]), 1e-6)
