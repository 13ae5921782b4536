#pragma once

#include "core/base/result.h"

#include <QImage>

namespace chicane {

bool isDds(const QByteArray& bytes);

/// The full-size level of a DXT1 to DXT5 texture.
Result<QImage> readDds(const QByteArray& bytes);

} // namespace chicane
