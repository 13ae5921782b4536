#pragma once

#include "core/base/result.h"

#include <atomic>
#include <memory>

namespace chicane {

/// How far a long job is, and whether it is still wanted. Copies share both, and may be used from any thread.
class Progress {
public:
    /// Says that this share of the work, from 0 to 1, is done. Fails once the job is cancelled: return that error.
    /// It costs no more than a store and a load.
    [[nodiscard]] Status report(double share) const;
    [[nodiscard]] Status report(qsizetype done, qsizetype count) const;

    /// For a step that takes the work from one share to another, and itself reports from 0 to 1.
    Progress step(double from, double to) const;

    /// Of the whole job.
    double done() const { return m_job->done; }
    void cancel() const { m_job->cancelled = true; }
    bool cancelled() const { return m_job->cancelled; }

private:
    struct Job {
        std::atomic<double> done = 0;
        std::atomic<bool> cancelled = false;
    };

    std::shared_ptr<Job> m_job = std::make_shared<Job>();
    double m_start = 0;
    double m_span = 1;
};

} // namespace chicane
