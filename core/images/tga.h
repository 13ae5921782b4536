#pragma once

#include "core/base/result.h"

#include <QImage>

namespace chicane {

/// The format has no signature, so this asks whether the header makes sense.
bool isTga(const QByteArray& bytes);

/// Raw or run-length. The fourth byte of a 32-bit pixel is alpha whatever the header says, as it is in SAGE.
Result<QImage> readTga(const QByteArray& bytes);

} // namespace chicane
