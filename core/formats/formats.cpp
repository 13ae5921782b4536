#include "core/formats/formats.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/project_file.h"
#include "core/formats/stage_tables.h"

namespace chicane {
namespace {

/// A stage that is empty or in pieces is refused: half a stage in a game is worse than none.
Result<StagePath> wholePathOf(const ExportSource& source)
{
    const Stage* stage = source.document.find(source.stage);
    if (!stage)
        return failure(Text::tr("the project has no stage to write"));
    StagePath path(source.document, source.stage);
    if (const Node* gap = source.document.find(path.brokenAt()))
        return failure(
            Text::tr("the stage %1 has a gap after (%2, %3)")
                .arg(quoted(stage->name), roundedNumber(gap->position.x, 1), roundedNumber(gap->position.y, 1)));
    if (path.empty())
        return failure(Text::tr("the stage %1 has no road").arg(quoted(stage->name)));
    return path;
}

} // namespace

const std::vector<Format>& formats()
{
    static const std::vector<Format> all{
        {"project", Text::tr("Chicane project"), "chicane", readProject,
         [](const ExportSource& source) { return writeProject(source.document, source.folder); }},
        {"bends", Text::tr("Bend list"), "csv",
         [](const QByteArray& bytes, const QDir&) { return readBendList(bytes); },
         [](const ExportSource& source) {
             return wholePathOf(source).map(
                 [&](const StagePath& path) { return writeBendList(source.document, path); });
         }},
        {"samples",
         Text::tr("Samples for every metre"),
         "csv",
         {},
         [](const ExportSource& source) { return wholePathOf(source).and_then(writeSamples); }},
    };
    return all;
}

const Format* formatForPath(const QString& path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    const auto found = std::find_if(formats().begin(), formats().end(),
                                    [&](const Format& format) { return format.extension == extension; });
    return found == formats().end() ? nullptr : &*found;
}

const Format& readerForPath(const QString& path)
{
    const Format* format = formatForPath(path);
    return format && format->read ? *format : formats().front();
}

Result<Document> loadDocument(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) {
        const Result<Document> document = QByteArrayView(bytes).trimmed().isEmpty()
                                              ? failure(Text::tr("the file is empty"))
                                              : readerForPath(path).read(bytes, QFileInfo(path).absoluteDir());
        return document.map_error([&](const Error& error) { return aboutFile(path, error); });
    });
}

Status saveDocument(const Document& document, StageId stage, const Format& format, const QString& path)
{
    return format.write({document, stage, QFileInfo(path).absoluteDir()})
        .map_error([&](const Error& error) { return aboutFile(path, error); })
        .and_then([&](const QByteArray& bytes) { return writeFile(path, bytes); });
}

} // namespace chicane
