#pragma once

#include <functional>

namespace chicane {

/// Calls `work(i)` for each i below `count`, on this thread and any idle ones in Qt's global pool. Returns when all
/// calls have.
void parallelFor(int count, const std::function<void(int)>& work);

} // namespace chicane
