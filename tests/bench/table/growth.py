"""Every command at ten times the size, against itself."""

from collections.abc import Callable
from dataclasses import dataclass

import inputs
from programs import CHICANE, SCRATCH, Argument, quickest
from rows import Comparison, Row, at_most

FOUND_ERRORS = 1


@dataclass(frozen=True)
class Subject:
    """A kind of input, and the smaller of its two sizes. That is as large as the format's limits and patience allow,
    so that starting the program hides little of the growth."""

    make: inputs.Maker
    size: int
    describe: Callable[[int], str]


def roads(kind: str) -> Callable[[int], str]:
    return lambda count: f"{kind} of {count:,} roads"


def length(kind: str) -> Callable[[int], str]:
    return lambda metres: f"{kind} of {metres // 1000:,} km"


def copies(count: int) -> str:
    return f"Andorra ×{count}"


TOWN = Subject(inputs.town, 20_000, roads("town"))
SMALL_TOWN = Subject(inputs.town, 2_000, roads("town"))
MAP = Subject(inputs.sage_map, 2_000, roads("map"))
MAP_PROJECT = Subject(inputs.imported(inputs.sage_map), 2_000, roads("map"))
HIGHWAY = Subject(inputs.highway, 20_000, length("highway"))
CIRCUIT = Subject(inputs.circuit, 20_000, length("circuit"))
BENDS = Subject(inputs.bend_list, 100_000, length("bend list"))
INI = Subject(inputs.roads_ini, 200, lambda count: f"{count:,} road types")
ANDORRA = Subject(inputs.imported(inputs.osm_pbf), 1, copies)


def growing(name: str, verb: str, subject: Subject, command: Callable[[int], list[Argument]]) -> Row:
    def measure() -> list[Comparison]:
        small, large = (quickest(CHICANE, *command(subject.size * times), fine=(0, FOUND_ERRORS)) for times in (1, 10))
        return [at_most(large.seconds, small.seconds, "s", 12), at_most(large.mebibytes, small.mebibytes, "MiB", 12)]

    return Row(name, f"{verb}: {subject.describe(10 * subject.size)}", "A tenth of it", measure)


def generating(kind: str, option: str, subject: Subject) -> Row:
    out = SCRATCH / "generated.chicane"
    return growing(f"generate-{kind}", "Generate", subject, lambda size: ["generate", kind, option, size, "-o", out])


def reading(name: str, verb: str, subject: Subject, command: str, *options: Argument) -> Row:
    return growing(name, verb, subject, lambda size: [command, subject.make(size), *options])


def converting(name: str, verb: str, subject: Subject, format: str) -> Row:
    return reading(name, verb, subject, "convert", SCRATCH / "converted", "--format", format)


PROJECTS = {"town": TOWN, "highway": HIGHWAY, "circuit": CIRCUIT, "andorra": ANDORRA, "map": MAP_PROJECT}

IMPORTS = {
    "bends": BENDS,
    "map": MAP,
    "ini": INI,
    "gpx": Subject(inputs.gpx, 50_000, length("recording")),
    "geojson": Subject(inputs.geojson, 50_000, length("recording")),
    "centre-line": Subject(inputs.centre_line, 50_000, length("recording")),
    "svg-paths": Subject(inputs.svg, 50_000, length("drawing")),
    "osm": Subject(inputs.osm, 1, copies),
    "osm-pbf": Subject(inputs.osm_pbf, 1, copies),
}

EXPORTS = [
    ("bends", "bends", BENDS),
    ("samples", "samples", BENDS),
    ("map-new", "map", SMALL_TOWN),
    ("map-again", "map", MAP_PROJECT),
    ("ini", "ini", INI),
    ("geojson", "geojson", TOWN),
    ("baked", "baked", HIGHWAY),
    ("baked-images", "baked-images", CIRCUIT),
    ("gltf-highway", "gltf", HIGHWAY),
    ("gltf-town", "gltf", SMALL_TOWN),
    ("gltf-recording", "gltf", Subject(inputs.imported(inputs.gpx), 50_000, length("recording"))),
    ("racer", "racer", HIGHWAY),
    ("minimap-svg", "minimap-svg", BENDS),
    ("minimap-png", "minimap-png", BENDS),
]

ROWS = [
    generating("town", "--count", TOWN),
    generating("highway", "--length", HIGHWAY),
    generating("circuit", "--length", CIRCUIT),
    *(reading(f"open-{name}", "Open", subject, "info", "--json", "--pieces") for name, subject in PROJECTS.items()),
    *(converting(f"save-{name}", "Open and save", PROJECTS[name], "project") for name in ("town", "map")),
    *(reading(f"check-{name}", "Check", subject, "check", "--json") for name, subject in PROJECTS.items()),
    *(converting(f"import-{name}", "Import", subject, "project") for name, subject in IMPORTS.items()),
    *(converting(f"export-{name}", "Export", subject, format) for name, format, subject in EXPORTS),
]
