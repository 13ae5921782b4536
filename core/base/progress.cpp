#include "core/base/progress.h"

#include "core/base/text.h"

#include <algorithm>

namespace chicane {

Status Progress::report(double share) const
{
    m_job->done.store(m_start + m_span * std::clamp(share, 0.0, 1.0), std::memory_order_relaxed);
    if (cancelled())
        return failure(Text::tr("cancelled"));
    return {};
}

Status Progress::report(qsizetype done, qsizetype count) const
{
    return report(count > 0 ? double(done) / double(count) : 1);
}

Progress Progress::step(double from, double to) const
{
    Progress part = *this;
    part.m_start = m_start + m_span * from;
    part.m_span = m_span * (to - from);
    return part;
}

} // namespace chicane
