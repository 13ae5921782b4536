"""What the editor does after each input, in a large project against a small one."""

from functools import partial

from programs import BENCH, figures
from rows import Comparison, Row, at_most


def large_against_small(work: str) -> list[Comparison]:
    times = figures(BENCH, "edit", work)
    return [at_most(times["ms_at_100000"], times["ms_at_1000"], "ms", 2)]


ROWS = [
    Row(f"edit-{name}", f"{work}; 100,000 roads and objects", "1,000 of each", partial(large_against_small, name))
    for name, work in {
        "drag": "A drag step",
        "drawn": "A drag step, with both views",
        "drawn-iso": "The same, isometric and true",
        "undo": "Undo",
        "pick": "Pick",
        "recheck": "Recheck",
        "recheck-faulty": "Recheck, a finding on each road",
    }.items()
]
