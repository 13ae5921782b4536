#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

namespace chicane {

/// Removes records and mends all that referred to them.
///
/// A road closes up over a removed corner. A removed road takes its objects and points with it, and any node that it
/// leaves alone. A type that is still in use is refused.
Result<Document> erase(const Document& document, const RecordSet& records);

} // namespace chicane
