#include "core/base/archive.h"

#include "core/base/text.h"

#include <QDataStream>
#include <QDir>

namespace chicane {
namespace {

constexpr quint32 mostArchiveEntries = 1'000'000;
constexpr qint64 longestEntryPath = 1024;

Result<ArchiveEntry> readEntry(QDataStream& index)
{
    quint32 offset = 0;
    quint32 size = 0;
    index >> offset >> size;
    const QByteArray ahead = index.device()->peek(longestEntryPath + 1);
    const qsizetype length = ahead.indexOf('\0');
    if (length < 0)
        return failure(ahead.size() > longestEntryPath
                           ? Text::tr("a path in the archive is longer than %1 bytes").arg(longestEntryPath)
                           : Text::tr("the archive is cut off in its index"));
    index.skipRawData(int(length + 1));

    const QString path = QDir::cleanPath(QString::fromLatin1(ahead.first(length)).replace(u'\\', u'/'));
    if (qint64(offset) + size > index.device()->size())
        return failure(Text::tr("the archive is cut off before the end of %1").arg(quoted(path)));
    return ArchiveEntry{path, offset, size};
}

} // namespace

bool isArchiveName(const QString& path)
{
    return path.endsWith(u".big", Qt::CaseInsensitive);
}

Result<std::vector<ArchiveEntry>> readArchiveIndex(QIODevice& archive)
{
    const QByteArray magic = archive.read(4);
    if (magic != "BIGF" && magic != "BIG4")
        return failure(Text::tr("this is not a BIG archive: it does not begin with BIGF or BIG4"));

    // The two sizes around the count are unreliable.
    QDataStream index(&archive);
    quint32 count = 0;
    quint32 ignored = 0;
    index >> ignored >> count >> ignored;
    if (index.status() != QDataStream::Ok)
        return failure(Text::tr("the archive is cut off in its index"));
    if (count > mostArchiveEntries)
        return failure(Text::tr("the archive lists more than %1 files").arg(mostArchiveEntries));

    std::vector<ArchiveEntry> entries;
    for (quint32 i = 0; i < count; ++i) {
        const Result<ArchiveEntry> entry = readEntry(index);
        if (!entry)
            return failure(entry.error());
        if (!entry->path.startsWith(u"..") && !entry->path.startsWith(u'/'))
            entries.push_back(*entry);
    }
    return entries;
}

} // namespace chicane
