// Projects, and the tables of a stage.

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/exported_stage.h"
#include "core/formats/format.h"
#include "core/formats/project_file.h"
#include "core/formats/stage_tables.h"

namespace chicane {
namespace {

Import importOf(Document document)
{
    return {std::move(document)};
}

/// A comment line would trip up the programs that read these tables.
QStringList creditLost(const ExportSource& source)
{
    const QString& credit = source.document.settings().credit;
    return credit.isEmpty()
               ? QStringList()
               : QStringList{
                     Text::tr("A table has no place for the credit, so pass it on with the file: %1").arg(credit)};
}

Result<QByteArray> writeOpenableProject(const ExportSource& source)
{
    QByteArray bytes = writeProject(source.document, source.folder);
    if (bytes.size() > largestFileBytes)
        return failure(Text::tr("the project would be larger than %1 MiB, and could not be opened again")
                           .arg(largestFileBytes >> 20));
    return bytes;
}

} // namespace

Format projectFileFormat()
{
    return {.name = "project",
            .title = Text::tr("Chicane project"),
            .extensions = {"chicane"},
            .read = [](const ImportSource& source) { return readProject(source.bytes, source.folder()).map(importOf); },
            .write = writeOpenableProject};
}

Format bendListFormat()
{
    return {.name = "bends",
            .title = Text::tr("Bend list"),
            .extensions = {"csv"},
            .read = [](const ImportSource& source) { return readBendList(source.bytes).map(importOf); },
            .write =
                [](const ExportSource& source) {
                    return wholePathOf(source).map(
                        [&](const StagePath& path) { return writeBendList(source.document, path); });
                },
            .losses = creditLost,
            .holdsOneStage = true};
}

Format samplesFormat()
{
    return {.name = "samples",
            .title = Text::tr("Samples for every metre"),
            .extensions = {"csv"},
            .write = [](const ExportSource& source) { return wholePathOf(source).and_then(writeSamples); },
            .losses = creditLost,
            .holdsOneStage = true};
}

} // namespace chicane
