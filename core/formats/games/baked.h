#pragma once

#include "core/formats/format.h"

// One stage with nothing left to derive; docs/baked.schema.json describes it.

namespace chicane {

enum class BakedImages { Named, Embedded };

Result<QByteArray> writeBaked(const ExportSource& source, BakedImages images);

} // namespace chicane
