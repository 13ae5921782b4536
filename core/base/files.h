#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace chicane {

constexpr qint64 largestFileBytes = 512LL << 20;

/// Puts the file's name in front of an error.
Error aboutFile(const QString& path, const Error& error);

Result<QByteArray> readFile(const QString& path);

/// Replaces the file only once the new one is complete; after a failure the old one is as it was.
Status writeFile(const QString& path, const QByteArray& bytes);

} // namespace chicane
