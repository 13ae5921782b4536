#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace chicane {

constexpr qint64 largestFileBytes = 512LL << 20;

/// Puts the file's name in front of an error.
Error aboutFile(const QString& path, const Error& error);

/// A path may lead into a BIG archive as if that were a folder: "Textures.big/Art/Textures/road.dds".
/// Puts the number of a line in front of its fault.
Error onLine(qint64 line, const QString& cause);

Result<QByteArray> readFile(const QString& path);
bool fileExists(const QString& path);

/// The archive that the path leads into, or else the path itself.
QString fileOnDisk(const QString& path);

/// Replaces the file only once the new one is complete; after a failure the old one is as it was.
Status writeFile(const QString& path, const QByteArray& bytes);

} // namespace chicane
