#pragma once

#include "core/base/progress.h"

#include <QHash>
#include <QStringList>

namespace chicane::sage {

/// A game's or a mod's files, found as the game finds them: whatever their case, loose ones before those in
/// archives, and of those the first archive's. Use it from one thread.
class GameFolder {
public:
    /// Only the loose files.
    explicit GameFolder(QString folder) : m_root(std::move(folder)) {}

    /// With the BIG archives in and under a folder, or just one archive. Each that is damaged adds a note.
    static Result<GameFolder> open(const QString& path, QStringList& notes, const Progress& progress);

    /// A path for readFile(), or an empty one.
    QString find(const QString& relative) const;

    /// The folders in Data, any of which may be a language's.
    QStringList dataFolders() const;

private:
    Status addArchive(const QString& path);
    QString findLoose(const QString& key) const;
    const QHash<QString, QString>& listingOf(const QString& folder) const;

    QString m_root;
    QHash<QString, QString> m_archived; ///< Like the listings, by paths in lower case.
    QStringList m_archivedDataFolders;
    mutable QHash<QString, QHash<QString, QString>> m_listings;
};

} // namespace chicane::sage
