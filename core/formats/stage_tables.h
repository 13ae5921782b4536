#pragma once

#include "core/base/result.h"
#include "core/stage/stage_path.h"

// Stages as CSV; see docs/formats.md.

namespace chicane {

/// Makes one open, level stage of eased bends from `start,end,turn` rows.
Result<Document> readBendList(const QByteArray& bytes);
bool isBendList(const QByteArray& bytes);

QByteArray writeBendList(const Document& document, const StagePath& path);
Result<QByteArray> writeSamples(const StagePath& path);

} // namespace chicane
