#pragma once

#include "core/base/result.h"

#include <QByteArray>

// RefPack, the LZ77 coding that nearly all maps are stored in.

namespace chicane::sage {

/// A stream that would be longer than `mostBytes` is refused unread.
Result<QByteArray> decodeRefPack(QByteArrayView stream, qsizetype mostBytes);

QByteArray encodeRefPack(QByteArrayView plain);

} // namespace chicane::sage
