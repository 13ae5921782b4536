#pragma once

#include "core/base/result.h"
#include "core/play/replay.h"

// The .replay format; see docs/playtesting.md. Errors name the file.

namespace chicane {

/// A replay that loads can be played: each of its versions has the stage, with a road.
Result<Replay> loadReplay(const QString& path);
Status saveReplay(const Replay& replay, const QString& path);

} // namespace chicane
