#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <QDir>

// The image files that a project uses. Bundled images are not among them.

namespace chicane {

/// Sorted, and each once.
QStringList imageFilesOf(const Document& document);

/// Uses `found` in place of `lost`. Other missing images are looked for by their names in the same folder.
Document relinkImage(const Document& document, const QString& lost, const QString& found);

struct Collection {
    Document document;
    qsizetype copied = 0;
    QStringList failures = {}; ///< These images stay where they were.
};

/// Copies each image that is not already under the project's folder into a folder there, and uses the copies. No file
/// is overwritten. Libraries elsewhere are unlinked, and their types become the project's own.
Collection collectAssets(const Document& document, const QString& projectPath);

} // namespace chicane
