#pragma once

#include "core/formats/format.h"

namespace chicane::sage {

/// The map that the project came from with only the changes made, in its wrapper; or else a new map.
Result<QByteArray> writeMap(const ExportSource& source);

/// What SAGE cannot show of the project, and what passes its limits.
QStringList mapLosses(const ExportSource& source);

} // namespace chicane::sage
