"""The preview against Chromium's Canvas 2D, and its two projections against each other."""

import random
from functools import partial
from pathlib import Path
from statistics import median

from programs import BENCH, CHICANE, SAMPLES, SCRATCH, Argument, figures, outside_file, run
from rows import Comparison, Row, at_most, faster

SEED = random.randrange(1_000_000)


def frame_times(first: list[Argument], second: list[Argument]) -> tuple[float, float]:
    """The two take turns, so that a slow spell of the machine falls on both."""
    turns = [(figures(*first)["ms_per_frame"], figures(*second)["ms_per_frame"]) for _ in range(7)]
    return median(turn[0] for turn in turns), median(turn[1] for turn in turns)


def against_canvas(project: Path) -> list[Comparison]:
    peer = outside_file("CHICANE_CANVAS_PEER", "../shared/tools/canvas-peer")
    frames = SCRATCH / f"{project.stem}-frames"
    run(BENCH, "preview", project, "--dump", frames)
    return [faster(*frame_times([BENCH, "preview", project], [peer, frames / "frames.json"]), "ms", 4)]


def generated_against_canvas(kind: str) -> list[Comparison]:
    project = SCRATCH / f"{kind}.chicane"
    run(CHICANE, "generate", kind, "--seed", SEED, "-o", project)
    return against_canvas(project)


def true_against_classic() -> list[Comparison]:
    classic: list[Argument] = [BENCH, "preview", SAMPLES / "town.chicane"]
    return [at_most(*frame_times([*classic, "--projection", "true"], classic), "ms", 2)]


def sample_row(name: str) -> Row:
    measure = partial(against_canvas, SAMPLES / f"{name}.chicane")
    return Row(f"preview-{name}", "A frame of the sample", "Canvas 2D", measure)


def generated_row(kind: str) -> Row:
    return Row(f"preview-{kind}", f"A frame with seed {SEED}", "Canvas 2D", partial(generated_against_canvas, kind))


ROWS = [
    sample_row("coast"),
    sample_row("night-highway"),
    generated_row("circuit"),
    generated_row("highway"),
    Row("preview-true", "A frame of the town, true projection", "Classic projection", true_against_classic),
]
