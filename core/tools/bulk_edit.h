#pragma once

#include "core/base/result.h"
#include "core/network/network.h"

#include <functional>

namespace chicane {

class Editor;

struct Edited {
    Result<Document> document;
    std::optional<RecordSet> selection = {}; ///< If it changes.
};

/// An edit of any number of records, which can be made on any thread.
struct BulkEdit {
    /// So many records take about three frames to rebuild.
    static constexpr qsizetype leastForBackground = 5000;
    /// A gesture that changes so many cannot show each of its steps, and makes its edit when it ends.
    static constexpr qsizetype leastHeldBack = 3000;

    QString label;
    qsizetype size = 0; ///< About how many records `make` works on.
    /// Owns all that it reads. It is lent a network in any state, to bring to whichever versions it must measure.
    std::function<Edited(Network&)> make;

    /// For one that was quick to make, but may leave much to rebuild.
    static BulkEdit made(const QString& label, const Edited& edited)
    {
        return {label, 0, [edited](Network&) { return edited; }};
    }
};

/// Makes a bulk edit of the editor's selection. `edit` owns all else that it reads.
void editSelection(Editor& editor, const QString& label,
                   const std::function<Edited(const Network& network, const RecordSet& selection)>& edit);

/// Whether at least so many nodes, roads and objects have to be derived again between two versions.
bool rebuildsAtLeast(qsizetype records, const Document& before, const Document& after);

} // namespace chicane
