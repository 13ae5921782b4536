#include "app/cli/commands.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/formats.h"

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

Status convert(Arguments& arguments)
{
    const QString in = arguments.operand(0);
    const QString out = arguments.operand(1);
    const Result<const Format*> format = outputFormat(arguments, out);
    if (!format)
        return failure(format.error());
    if (QFileInfo::exists(in) && QFileInfo(in) == QFileInfo(out) &&
        (*format != &projectFormat() || *format != writerForPath(in)))
        return failure(aboutFile(
            out, {Text::tr("this is the input, and writing over it would lose some of it; give another OUT")}));

    return loadDocument(in).and_then([&](const Document& document) {
        const StageId stage = arguments.stage(document);
        return arguments.status().and_then([&] { return saveDocument(document, stage, **format, out); });
    });
}

} // namespace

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

Command convertCommand()
{
    return {"convert",
            Text::tr("Writes a file in another format."),
            {"IN", "OUT"},
            {{"stage", Text::tr("The stage to write, for formats that hold one. Default: the first."), "NAME"},
             formatOption()},
            convert};
}

} // namespace chicane
