#pragma once

#include "core/model/document.h"

#include <QSet>

namespace chicane {

/// Every road whose shape may differ between two versions of a document, added and removed ones included.
QSet<RoadId> staleRoads(const Document& before, const Document& after);

/// The roads that a change of their type's size, or of the project's settings, reshapes.
std::vector<RoadId> roadsReshapedFromAfar(const Document& before, const Document& after);

} // namespace chicane
