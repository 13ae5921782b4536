#include "core/base/parallel.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace chicane {

void parallelFor(int count, const std::function<void(int)>& work)
{
    // Shared, because a helper may wake after all is done; it then takes no index and never touches `work`.
    struct Progress {
        std::atomic<int> next = 0;
        QSemaphore finished;
    };
    const auto progress = std::make_shared<Progress>();
    const auto drain = [progress, count, &work] {
        for (int index = progress->next++; index < count; index = progress->next++) {
            work(index);
            progress->finished.release();
        }
    };

    QThreadPool* pool = QThreadPool::globalInstance();
    for (int helper = 1; helper < std::min(count, pool->maxThreadCount()); ++helper)
        pool->tryStart(drain);
    drain();
    progress->finished.acquire(count);
}

} // namespace chicane
