#pragma once

#include "core/edit/roads.h"

namespace chicane {

/// Adds a stage with the next free name. It takes its camera and environment from `like`, if that exists.
Made<Stage> addStage(const Document& document, const Route& route, StageId like = {});

/// Adds a road to the stage where it meets a loose end of the route, and runs on along any road beyond it.
/// An empty stage takes any road. None if the road does not meet the stage in that way.
std::optional<Document> extendStage(const Document& document, StageId stage, RoadId road);
std::optional<Document> extendStage(const Document& document, StageId stage, const Route& legs);

/// A loop keeps its start line. A stage with a fork that has a finish of its own is refused.
Result<Document> reverseStage(const Document& document, StageId stage);

} // namespace chicane
