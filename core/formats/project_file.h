#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <QDir>

// The .chicane format; see docs/formats.md. Image paths in the file are relative to `folder`.

namespace chicane {

constexpr int projectFormatVersion = 1;

Result<Document> readProject(const QByteArray& bytes, const QDir& folder);
QByteArray writeProject(const Document& document, const QDir& folder);

} // namespace chicane
