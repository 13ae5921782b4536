#pragma once

#include "core/model/document.h"

// What `chicane info` prints.

namespace chicane {

QByteArray summaryAsJson(const Document& document);
QString summaryAsText(const Document& document);

} // namespace chicane
