#include "app/cli/commands.h"

#include "core/art/libraries.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QFileInfo>

namespace chicane {
namespace {

QStringList formatNames()
{
    QStringList names;
    for (const Format& format : formats()) {
        if (format.write)
            names.append(format.name);
    }
    return names;
}

} // namespace

QList<QCommandLineOption> withInputOptions(QList<QCommandLineOption> own)
{
    own.append(
        {{"roads", Text::tr("Takes road types from this Roads.ini."), "INI"},
         {"textures", Text::tr("Looks for road textures in this folder."), "DIR"},
         {"game", Text::tr("Looks for both in this game or mod folder. Repeat it; the first wins."), "DIR"},
         {"tolerance", Text::tr("How far a real road may be from its points. Default: 2, or less for a narrow one."),
          "METRES"},
         {"scale", Text::tr("Multiplies the size of a real road. Default: 1."), "FACTOR"},
         {"join", Text::tr("Joins the parts of a real road into one stage.")},
         {"close", Text::tr("Closes a real road whose ends are this near. Default: 25."), "METRES"}});
    return own;
}

Result<ImportOptions> importOptions(Arguments& arguments)
{
    ImportOptions options;
    options.game = {arguments.path("roads"), arguments.path("textures"), arguments.paths("game")};
    FitOptions& fit = options.fit;
    if (arguments.has("tolerance"))
        fit.tolerance = arguments.number("tolerance", FitOptions::tolerances, 0);
    fit.scale = arguments.number("scale", FitOptions::scales, fit.scale);
    fit.joinParts = arguments.has("join");
    fit.closeWithin = arguments.number("close", FitOptions::gaps, fit.closeWithin);
    return arguments.status().map([&] { return options; });
}

Result<Document> loadInput(Arguments& arguments)
{
    const QString path = arguments.operand(0);
    return importOptions(arguments)
        .and_then([&](const ImportOptions& options) { return importFile(path, options); })
        .map([&](const Import& import) {
            QStringList notes = import.notes;
            Document document = withCurrentLibraries(import.document, notes);
            arguments.note(path, notes);
            return document;
        });
}

Status saveOutput(Arguments& arguments, const Document& document, const Format& format, const QString& path)
{
    const StageId stage = arguments.stage(document);
    return arguments.status()
        .and_then([&] { return prepareExport(document, stage, format, path); })
        .and_then([&](const PreparedFile& file) {
            arguments.note(path, file.losses);
            return writeFile(path, file.bytes);
        });
}

Result<const Format*> outputFormat(Arguments& arguments, const QString& path)
{
    if (arguments.has("format"))
        return writerNamed(formatNames().at(arguments.choice("format", formatNames())));
    if (const Format* format = writerForPath(path))
        return format;
    return failure(aboutFile(
        path, {Text::tr("its extension names no format; give --format with one of %1").arg(formatNames().join(", "))}));
}

QCommandLineOption formatOption()
{
    return {"format", Text::tr("One of %1. Default: by OUT's extension.").arg(formatNames().join(", ")), "NAME"};
}

QCommandLineOption junitOption()
{
    return {"junit", Text::tr("Writes a JUnit XML report too."), "OUT"};
}

Status saveJUnit(const Arguments& arguments, const QString& command, const QList<JUnitCase>& cases)
{
    if (!arguments.has("junit"))
        return {};
    const QString path = arguments.text("junit");
    const QFileInfo input(arguments.operand(0));
    if (input == QFileInfo(path))
        return failure(aboutFile(path, {Text::tr("the report would replace the file that it is about")}));
    return writeFile(path, junitReport(command + u' ' + input.fileName(), cases));
}

} // namespace chicane
