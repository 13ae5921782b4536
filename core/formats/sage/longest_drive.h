#pragma once

#include "core/model/document.h"

namespace chicane::sage {

/// A long way to drive along these roads that passes no node twice and takes no hairpin; a loop if there is one of
/// comparable length. The search is bounded, so it need not be the longest. Empty only if no road is drawn.
Route longestDrive(const Document& document, const QList<RoadId>& roads);

} // namespace chicane::sage
