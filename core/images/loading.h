#pragma once

#include "core/images/decoding.h"
#include "core/model/records.h"

namespace chicane {

/// What to give readFile() for the asset.
QString pathOf(const Asset& asset);

/// Reads and decodes an image, as decodeImage() does. Errors name the file.
Result<QImage> loadImage(const Asset& asset, QSize box = {});

} // namespace chicane
