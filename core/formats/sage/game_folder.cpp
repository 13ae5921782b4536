#include "core/formats/sage/game_folder.h"

#include "core/base/archive.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QDir>

namespace chicane::sage {
namespace {

/// Games keep archives within a few levels, and a folder chosen by mistake may hold a whole disk.
constexpr int deepestArchive = 4;

Status findArchives(const QDir& folder, int depth, QStringList& found, const Progress& progress)
{
    Status status = progress.report(0);
    for (const QFileInfo& entry : folder.entryInfoList({"*.big"}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot)) {
        if (entry.isFile())
            found.append(entry.filePath());
        else if (status && depth < deepestArchive)
            status = findArchives(entry.filePath(), depth + 1, found, progress);
    }
    return status;
}

} // namespace

Result<GameFolder> GameFolder::open(const QString& path, QStringList& notes, const Progress& progress)
{
    GameFolder folder(path);
    if (isArchiveName(path) && QFileInfo(path).isFile())
        return folder.addArchive(path).map([&] { return folder; });
    if (!QFileInfo(path).isDir())
        return failure(aboutFile(path, {Text::tr("no such folder")}));

    QStringList archives;
    if (const Status found = findArchives(path, 0, archives, progress); !found)
        return failure(found.error());
    archives.sort(Qt::CaseInsensitive);
    for (qsizetype i = 0; i < archives.size(); ++i) {
        if (const Status going = progress.report(i, archives.size()); !going)
            return failure(going.error());
        if (const Status added = folder.addArchive(archives[i]); !added)
            notes.append(added.error().message);
    }
    return folder;
}

Status GameFolder::addArchive(const QString& path)
{
    QFile file(path);
    const Result<std::vector<ArchiveEntry>> entries =
        file.open(QIODevice::ReadOnly) ? readArchiveIndex(file) : failure(file.errorString());
    if (!entries)
        return failure(aboutFile(path, entries.error()));
    for (const ArchiveEntry& entry : *entries) {
        const QString key = entry.path.toLower();
        if (!m_archived.contains(key))
            m_archived.insert(key, path + u'/' + entry.path);
        if (key.startsWith(u"data/") && key.contains(u"/art/textures/"))
            m_archivedDataFolders.append(key.section(u'/', 1, 1));
    }
    m_archivedDataFolders.removeDuplicates();
    return {};
}

const QHash<QString, QString>& GameFolder::listingOf(const QString& folder) const
{
    if (!m_listings.contains(folder)) {
        QHash<QString, QString>& listing = m_listings[folder];
        for (const QString& name : QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot))
            listing.insert(name.toLower(), folder + u'/' + name);
    }
    return m_listings[folder];
}

QString GameFolder::findLoose(const QString& key) const
{
    QString path = m_root;
    for (const QString& name : key.split(u'/'))
        path = path.isEmpty() ? path : listingOf(path).value(name);
    return path;
}

QString GameFolder::find(const QString& relative) const
{
    const QString key = relative.toLower().replace(u'\\', u'/');
    const QString loose = findLoose(key);
    return QFileInfo(loose).isFile() ? loose : m_archived.value(key);
}

QStringList GameFolder::dataFolders() const
{
    const QString data = findLoose("data");
    QStringList folders = m_archivedDataFolders + (data.isEmpty() ? QStringList() : listingOf(data).keys());
    folders.sort();
    return folders;
}

} // namespace chicane::sage
