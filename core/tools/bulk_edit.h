#pragma once

#include "core/base/result.h"
#include "core/network/network.h"

#include <functional>

namespace chicane {

struct Edited {
    Result<Document> document;
    std::optional<RecordSet> selection = {}; ///< If it changes.
};

/// An edit of any number of records, which can be made on any thread.
struct BulkEdit {
    /// So many records take about three frames to rebuild.
    static constexpr qsizetype leastForBackground = 10'000;

    QString label;
    qsizetype size = 0; ///< About how many records it changes.
    /// Owns all that it reads. It is lent a network in any state, to bring to whichever versions it must measure.
    std::function<Edited(Network&)> make;
};

} // namespace chicane
