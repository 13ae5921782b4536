"""The real window, drawn off screen."""

import json
from functools import cache, partial

from programs import BENCH, Argument, run
from rows import Comparison, Row, at_most, figure

# Waking to end the wait, and reading the clock, take a little.
IDLE_CPU_SHARE = 0.001


@cache
def trial(*arguments: Argument) -> dict[str, dict[str, float]]:
    printed: dict[str, dict[str, float]] = json.loads(run(BENCH, "window", *arguments).output.read_text())
    return printed


def whole_against_sample(view: str, move: str) -> list[Comparison]:
    whole, sample = (trial("view")[f"{view}_{project}_{move}"]["picture_ms"] for project in ("all", "sample"))
    return [at_most(whole, sample, "ms", 3)]


def idling() -> list[Comparison]:
    spells = [trial("idle", "--count", 1000)[workspace] for workspace in ("design", "art", "playtest")]
    frames = sum(spell["frames"] for spell in spells)
    share = max(spell["cpu_ms"] / 1000 / spell["seconds"] for spell in spells)
    return [
        Comparison(f"{frames} frames", "", "", "0", frames == 0),
        Comparison(f"{figure(100 * share)}% CPU", "", "", f"< {IDLE_CPU_SHARE:.1%}", share < IDLE_CPU_SHARE),
    ]


ROWS = [
    *(
        Row(
            f"window-{move}-{view}",
            f"A frame with 100,000 roads in view, {look}",
            "The town sample",
            partial(whole_against_sample, view, move),
        )
        for move in ("pan", "zoom")
        for view, look in (("top", "top-down"), ("iso", "isometric"))
    ),
    Row("window-idle", "Left alone, in each workspace", "", idling),
]
