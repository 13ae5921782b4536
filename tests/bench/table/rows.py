"""A row of the table, and the kinds of target that it can have."""

from collections.abc import Callable
from dataclasses import dataclass


class Unmeasured(Exception):
    """A peer or an input is missing, or a program failed. The other rows go on."""


@dataclass(frozen=True)
class Comparison:
    ours: str
    theirs: str
    ratio: str
    target: str
    reached: bool


@dataclass(frozen=True)
class Row:
    name: str
    work: str
    against: str
    measure: Callable[[], list[Comparison]]


def figure(value: float, unit: str = "") -> str:
    """Three significant digits, or all of a larger whole number."""
    digits = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return f"{digits} {unit}".strip()


def faster(ours: float, theirs: float, unit: str, times: float) -> Comparison:
    ratio = theirs / ours
    return Comparison(figure(ours, unit), figure(theirs, unit), f"{figure(ratio)}× speed", f"{times}×", ratio >= times)


def fraction(ours: float, theirs: float, unit: str, parts: float) -> Comparison:
    ratio = theirs / ours
    return Comparison(figure(ours, unit), figure(theirs, unit), f"1/{figure(ratio)}", f"1/{parts}", ratio >= parts)


def at_most(ours: float, theirs: float, unit: str, times: float) -> Comparison:
    ratio = ours / theirs
    return Comparison(figure(ours, unit), figure(theirs, unit), f"{figure(ratio)}×", f"≤ {times}×", ratio <= times)
