#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <QStringList>

// Three-way merges of projects, by id and field; see docs/saving.md.

namespace chicane {

/// Two valid projects, each with all the changes that do not clash. They are the same if none do.
struct Merge {
    Document withOurs;   ///< Every clash is settled our way.
    Document withTheirs; ///< Or their way.
    QStringList clashes; ///< A sentence for each.
};

/// All three must be valid.
Merge mergeProjects(const Document& base, const Document& ours, const Document& theirs);

} // namespace chicane
