#pragma once

#include "core/stage/stage_spans.h"

namespace chicane {

enum class SpanGrip { Start, End, Whole };

/// Moves a span along a stage, by its start or its end as the driver meets them, or as a whole.
class SpanMove {
public:
    SpanMove(const Network& network, StagePath path, const SpanOnStage& met, SpanGrip grip);

    /// The span with that end at a distance; a whole span is moved by its start. The roads must be as they were.
    Span to(const Network& network, double distance) const;

private:
    StagePath m_path;
    Span m_span; ///< Running the stage's way.
    Range m_distances;
    bool m_against;
    SpanGrip m_grip;
    bool m_allOnStage;
};

} // namespace chicane
