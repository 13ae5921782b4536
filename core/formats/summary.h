#pragma once

#include "core/model/document.h"

// What `chicane info` prints.

namespace chicane {

QByteArray summaryAsJson(const Document& document, bool withPieces);
QString summaryAsText(const Document& document, bool withPieces);

} // namespace chicane
