#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <QDir>

#include <functional>

namespace chicane {

struct ExportSource {
    const Document& document;
    StageId stage; ///< For formats that hold one stage.
    QDir folder;   ///< Where the file goes.
};

/// A kind of file. Dialogs and the command line are built from the list of these.
struct Format {
    QString name; ///< As given to --format.
    QString title;
    QString extension;
    std::function<Result<Document>(const QByteArray& bytes, const QDir& folder)> read; ///< Empty if it only writes.
    std::function<Result<QByteArray>(const ExportSource& source)> write;
};

/// The first is the project format. Of those that share an extension, the first is the default.
const std::vector<Format>& formats();

const Format* formatForPath(const QString& path);

/// The format that loadDocument() reads this file as: a project, unless its extension says otherwise.
const Format& readerForPath(const QString& path);

/// Errors name the file.
Result<Document> loadDocument(const QString& path);
Status saveDocument(const Document& document, StageId stage, const Format& format, const QString& path);

} // namespace chicane
