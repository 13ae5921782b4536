#pragma once

#include "app/cli/command.h"

#include <QElapsedTimer>

namespace chicane {

Command previewBenchmark();
Command editBenchmark();
Command reloadBenchmark();
Command crossingsBenchmark();
Command playtestBenchmark();
Command windowBenchmark();

inline double medianOf(std::vector<double> values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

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
    return medianOf(times);
}

} // namespace chicane
