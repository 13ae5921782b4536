#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <QDir>

// The .chicane format; see docs/formats.md. Image paths in the file are relative to `folder`. Without one they are
// read and written just as they are.

namespace chicane {

constexpr int projectFormatVersion = 1;

Result<Document> readProject(const QByteArray& bytes, const std::optional<QDir>& folder);
QByteArray writeProject(const Document& document, const std::optional<QDir>& folder);

} // namespace chicane
