#pragma once

#include "core/base/progress.h"
#include "core/checks/check_context.h"

#include <map>

namespace chicane {

struct FindingChanges {
    std::vector<SharedFinding> removed;
    std::vector<SharedFinding> added;
    qsizetype checked = 0; ///< How many records were looked at.
};

/// Runs the rules on one version of a document after another, at the cost of what changed between them. It shares
/// nothing with the editor, so any one thread at a time may use it.
class Checker {
public:
    /// After a cancelled update the checker is of no more use.
    FindingChanges update(const Document& document, const Progress& progress = {});

    /// Files come and go without an edit.
    FindingChanges lookAtFiles();

    const Network& network() const { return m_context.network(); }

private:
    FindingChanges recheck(const std::vector<RecordId>& records, const Progress& progress);

    CheckContext m_context;
    std::map<RecordId, std::vector<SharedFinding>> m_found;
};

} // namespace chicane
