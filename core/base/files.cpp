#include "core/base/files.h"

#include "core/base/archive.h"
#include "core/base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace chicane {
namespace {

QString unreadable(const QFile& file)
{
    return Text::tr("cannot be read: %1").arg(file.errorString());
}

/// Opens `file` at the first byte of `path`, which is that file or an entry in it, and returns how many there are.
Result<qint64> openAt(QFile& file, const QString& path)
{
    const QFileInfo info(file.fileName());
    if (!info.exists())
        return failure(Text::tr("no such file"));
    if (!info.isFile())
        return failure(info.isDir() ? Text::tr("this is a folder, not a file") : Text::tr("not a regular file"));
    if (!file.open(QIODevice::ReadOnly))
        return failure(unreadable(file));
    if (file.fileName() == path)
        return file.size();

    const QString wanted = QDir::cleanPath(path.sliced(file.fileName().size() + 1));
    return readArchiveIndex(file).and_then([&](const std::vector<ArchiveEntry>& entries) -> Result<qint64> {
        const auto entry = std::find_if(entries.begin(), entries.end(), [&](const ArchiveEntry& candidate) {
            return candidate.path.compare(wanted, Qt::CaseInsensitive) == 0;
        });
        if (entry == entries.end())
            return failure(Text::tr("no such file in the archive"));
        if (!file.seek(entry->offset))
            return failure(unreadable(file));
        return entry->size;
    });
}

} // namespace

Error onLine(qint64 line, const QString& cause)
{
    return {Text::tr("line %1: %2").arg(line).arg(cause)};
}

Error aboutFile(const QString& path, const Error& error)
{
    return {QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), error.message)};
}

QString fileOnDisk(const QString& path)
{
    for (qsizetype slash = path.indexOf(u'/'); slash >= 0; slash = path.indexOf(u'/', slash + 1)) {
        if (QString above = path.first(slash); isArchiveName(above) && QFileInfo(above).isFile())
            return above;
    }
    return path;
}

bool fileExists(const QString& path)
{
    QFile file(fileOnDisk(path));
    return file.fileName() == path ? QFileInfo(path).isFile() : openAt(file, path).has_value();
}

Result<QByteArray> readFile(const QString& path)
{
    const auto refuse = [&](const QString& cause) { return failure(aboutFile(path, {cause})); };
    QFile file(fileOnDisk(path));
    const Result<qint64> size = openAt(file, path);
    if (!size)
        return refuse(size.error().message);
    if (*size > largestFileBytes)
        return refuse(Text::tr("the file is larger than the limit of %1 MiB").arg(largestFileBytes >> 20));

    QByteArray bytes = file.read(*size);
    if (file.error() != QFile::NoError)
        return refuse(unreadable(file));
    return bytes;
}

Status writeFile(const QString& path, const QByteArray& bytes)
{
    // Unbuffered, because QSaveFile::commit() in Qt 6.4 overlooks an error in its last flush.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) == bytes.size() && file.commit())
        return {};
    return failure(aboutFile(path, {Text::tr("cannot be written: %1").arg(file.errorString())}));
}

} // namespace chicane
