#include "core/images/file_stamp.h"

#include "core/base/files.h"

#include <QFileInfo>

namespace chicane {

FileStamp FileStamp::of(const QString& path)
{
    const QFileInfo file(fileOnDisk(path));
    return file.exists() ? FileStamp{file.size(), file.lastModified(), file.metadataChangeTime()} : FileStamp();
}

} // namespace chicane
