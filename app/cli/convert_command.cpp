#include "app/cli/commands.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/formats.h"

namespace chicane {
namespace {

QStringList formatNames()
{
    QStringList names;
    for (const Format& format : formats())
        names.append(format.name);
    return names;
}

Status convert(Arguments& arguments)
{
    const QString out = arguments.operand(1);
    const Format* format =
        arguments.has("format") ? &formats()[size_t(arguments.choice("format", formatNames()))] : formatForPath(out);
    if (!format)
        return failure(aboutFile(
            out,
            {Text::tr("its extension names no format; give --format with one of %1").arg(formatNames().join(", "))}));

    return loadDocument(arguments.operand(0)).and_then([&](const Document& document) {
        const StageId stage = arguments.stage(document);
        return arguments.status().and_then([&] { return saveDocument(document, stage, *format, out); });
    });
}

} // namespace

Command convertCommand()
{
    return {"convert",
            Text::tr("Writes a file in another format."),
            {"IN", "OUT"},
            {{"stage", Text::tr("The stage to write, for formats that hold one. Default: the first."), "NAME"},
             {"format", Text::tr("One of %1. Default: by OUT's extension.").arg(formatNames().join(", ")), "NAME"}},
            convert};
}

} // namespace chicane
