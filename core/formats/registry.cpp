#include "core/formats/formats.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/exported_stage.h"
#include "core/formats/games/game_formats.h"
#include "core/formats/project_file.h"
#include "core/formats/routes/route_formats.h"
#include "core/formats/sage/sage_formats.h"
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

std::vector<Format> ownFormats()
{
    return {
        {.name = "project",
         .title = Text::tr("Chicane project"),
         .extensions = {"chicane"},
         .read = [](const ImportSource& source) { return readProject(source.bytes, source.folder()).map(importOf); },
         .write = writeOpenableProject},
        {.name = "bends",
         .title = Text::tr("Bend list"),
         .extensions = {"csv"},
         .read = [](const ImportSource& source) { return readBendList(source.bytes).map(importOf); },
         .write =
             [](const ExportSource& source) {
                 return wholePathOf(source).map(
                     [&](const StagePath& path) { return writeBendList(source.document, path); });
             },
         .losses = creditLost,
         .holdsOneStage = true},
        {.name = "samples",
         .title = Text::tr("Samples for every metre"),
         .extensions = {"csv"},
         .write = [](const ExportSource& source) { return wholePathOf(source).and_then(writeSamples); },
         .losses = creditLost,
         .holdsOneStage = true},
    };
}

} // namespace

const std::vector<Format>& formats()
{
    static const std::vector<Format> all = [] {
        std::vector<Format> list;
        for (const std::vector<Format>& family : {ownFormats(), sageFormats(), routeFormats(), gameFormats()})
            list.insert(list.end(), family.begin(), family.end());
        return list;
    }();
    return all;
}

const Format& projectFormat()
{
    return formats().front();
}

} // namespace chicane
