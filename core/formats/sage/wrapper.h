#pragma once

#include "core/base/result.h"

#include <QByteArray>

// The compression around a map. A wrapper is named by the file's first four bytes.

namespace chicane::sage {

constexpr qsizetype largestPlainMap = 256 << 20;

constexpr QByteArrayView noWrapper = "CkMp";
constexpr QByteArrayView refPackWrapper("EAR\0", 4);

/// Whether the file begins as a map does, in any wrapper.
bool looksLikeMap(const QByteArray& file);

/// The plain bytes.
Result<QByteArray> unwrap(const QByteArray& file);

/// `wrapper` is one that unwrap() takes.
QByteArray wrap(const QByteArray& plain, QByteArrayView wrapper);

} // namespace chicane::sage
