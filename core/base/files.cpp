#include "core/base/files.h"

#include "core/base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace chicane {

Error aboutFile(const QString& path, const Error& error)
{
    return {QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), error.message)};
}

Result<QByteArray> readFile(const QString& path)
{
    const auto refuse = [&](const QString& cause) { return failure(aboutFile(path, {cause})); };
    const QFileInfo info(path);
    if (!info.exists())
        return refuse(Text::tr("no such file"));
    if (!info.isFile())
        return refuse(info.isDir() ? Text::tr("this is a folder, not a file") : Text::tr("not a regular file"));
    if (info.size() > largestFileBytes)
        return refuse(Text::tr("the file is larger than the limit of %1 MiB").arg(largestFileBytes >> 20));

    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return refuse(Text::tr("cannot be read: %1").arg(file.errorString()));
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
