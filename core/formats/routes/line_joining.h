#pragma once

#include "core/formats/routes/source_lines.h"

// Joining and closing lines on the plan. Each has at least two points.

namespace chicane {

double lengthOf(const SourceLine& line);

/// One line of them all. It grows from the first by whichever end of another is nearest to one of its own.
SourceLine joinedLines(std::vector<SourceLine> lines);

/// Whether the line is a loop: its ends are within `gap` of each other, and it goes well away from them in between.
/// If so, it loses the points at its end that repeat its start or have run on past it.
bool closeLine(SourceLine& line, double gap);

} // namespace chicane
