"""Where the programs are, and what it costs to run one."""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from rows import Unmeasured

ROOT = Path(__file__).resolve().parents[3]
CHICANE = ROOT / "build/release/bin/chicane"
BENCH = ROOT / "build/release/bin/chicane-bench"
SAMPLES = ROOT / "resources/samples"

_scratch = tempfile.TemporaryDirectory(prefix="chicane-bench-")
SCRATCH = Path(_scratch.name)

Argument = str | int | Path


@dataclass(frozen=True)
class Cost:
    seconds: float
    mebibytes: float
    output: Path
    """What the program printed. The next run overwrites it."""


def outside_file(variable: str, usual: str, within: str = "") -> Path:
    """A file that is not part of the project. `variable` names it, or its folder, if it is not at `usual`."""
    path = Path(os.environ.get(variable, ROOT / usual), within)
    if not path.exists():
        raise Unmeasured(f"{path.name} is absent; set {variable}")
    return path


def run(*command: Argument, fine: tuple[int, ...] = (0,)) -> Cost:
    # A child's peak memory starts at its parent's, so GNU time, which is small, has to be the parent.
    peak, output = SCRATCH / "peak", SCRATCH / "output"
    with output.open("wb") as sink:
        start = time.perf_counter()
        done = subprocess.run(
            ["time", "--quiet", "--format=%M", f"--output={peak}", *map(str, command)],
            stdout=sink,
            stderr=subprocess.PIPE,
            text=True,
        )
        seconds = time.perf_counter() - start
    if done.returncode not in fine:
        last_line = done.stderr.strip().rpartition("\n")[2]
        raise Unmeasured(f"{Path(str(command[0])).name} exited with {done.returncode}: {last_line}")
    return Cost(seconds, int(peak.read_text()) / 1024, output)


def quickest(*command: Argument, fine: tuple[int, ...] = (0,)) -> Cost:
    """Of three runs, as whatever else the machine does can only add time."""
    return min((run(*command, fine=fine) for _ in range(3)), key=lambda cost: cost.seconds)


def figures(*command: Argument) -> dict[str, float]:
    """What a program prints as JSON."""
    printed: dict[str, float] = json.loads(run(*command).output.read_text())
    return printed
