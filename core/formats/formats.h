#pragma once

#include "core/formats/format.h"

// The registry, and files in and out through it. Errors name the file.

namespace chicane {

/// Of the formats that share an extension, the first is the default.
const std::vector<Format>& formats();
const Format& projectFormat();

const Format* writerNamed(const QString& name);
const Format* writerForPath(const QString& path);

/// Goes by the extension, then by the contents. A file that no reader claims is taken for a project.
const Format& readerFor(const QString& path, const QByteArray& bytes);

/// Such as ".chicane" and ".osm.pbf", each once.
QStringList readableExtensions();

/// The file's name without its folder and its extension, which may have two parts.
QString titleOfFile(const QString& path);

/// A file that is in memory, so that it can be imported again with other options.
struct SourceFile {
    QString path;
    QByteArray bytes;
    const Format* format = nullptr;
};

Result<SourceFile> openSource(const QString& path);
Result<Import> importFrom(const SourceFile& file, const ImportOptions& options, const Progress& progress = {});
Result<Import> importFile(const QString& path, const ImportOptions& options);
Result<Document> loadDocument(const QString& path, const ImportOptions& options = {});

/// A file that is ready to be written, once the user has seen what it lacks.
struct PreparedFile {
    QString path;
    QByteArray bytes;
    QStringList losses;
};

Result<PreparedFile> prepareExport(const Document& document, StageId stage, const Format& format, const QString& path,
                                   const Progress& progress = {});

/// Without a word of any losses. After a failure the file is as it was.
Status saveDocument(const Document& document, StageId stage, const Format& format, const QString& path);

} // namespace chicane
