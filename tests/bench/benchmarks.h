#pragma once

#include "app/cli/command.h"

#include <QElapsedTimer>

namespace chicane {

Command previewBenchmark();
Command dragBenchmark();

/// The median time of `work(i)` for each i below `count`, in milliseconds.
double medianMilliseconds(int count, const auto& work)
{
    std::vector<double> times;
    for (int i = 0; i < count; ++i) {
        QElapsedTimer timer;
        timer.start();
        work(i);
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

} // namespace chicane
