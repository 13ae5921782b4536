#include "app/cli/commands.h"

#include "core/base/files.h"
#include "core/base/text.h"

namespace chicane {
namespace {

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

    return loadInput(arguments).and_then(
        [&](const Document& document) { return saveOutput(arguments, document, **format, out); });
}

} // namespace

Command convertCommand()
{
    return {"convert",
            Text::tr("Writes a file in another format."),
            {"IN", "OUT"},
            withInputOptions(
                {{"stage", Text::tr("The stage to write, for formats that hold one. Default: the first."), "NAME"},
                 formatOption()}),
            convert};
}

} // namespace chicane
