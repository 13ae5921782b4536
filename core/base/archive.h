#pragma once

#include "core/base/result.h"

#include <QIODevice>

#include <vector>

// SAGE's BIG archives, which store files as they are behind one index.

namespace chicane {

struct ArchiveEntry {
    QString path; ///< With / between its folders. Case does not matter in it.
    qint64 offset = 0;
    qint64 size = 0;
};

bool isArchiveName(const QString& path);

/// Reads no more than the index. Every entry lies within the device; those whose path leads out of the archive are
/// left out.
Result<std::vector<ArchiveEntry>> readArchiveIndex(QIODevice& archive);

} // namespace chicane
