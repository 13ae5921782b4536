#pragma once

#include <QDateTime>

namespace chicane {

/// Tells one saved version of a file from another without reading it.
struct FileStamp {
    qint64 size = -1; ///< Negative if there is no such file.
    QDateTime written = {};
    QDateTime replaced = {};

    /// For a file in an archive, the archive's.
    static FileStamp of(const QString& path);

    bool exists() const { return size >= 0; }
    bool operator==(const FileStamp&) const = default;
};

} // namespace chicane
