#include "app/cli/commands.h"

#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/generate/town.h"

namespace chicane {
namespace {

Status generate(Arguments& arguments)
{
    constexpr double usualCount = 120;
    if (arguments.operand(0) != u"town")
        return failure(Text::tr("cannot generate %1; the choice is: town").arg(quoted(arguments.operand(0))));
    if (!arguments.has("output"))
        return failure(Text::tr("give the file to write with -o OUT"));
    const auto count = int(arguments.wholeNumber("count", townRoadCounts, usualCount));
    const auto seed = std::uint64_t(arguments.wholeNumber("seed", {0, 1e15}, 1));
    const QString out = arguments.text("output");
    const Result<const Format*> format = outputFormat(arguments, out);
    if (!format)
        return failure(format.error());
    return arguments.status().and_then([&] {
        const Document town = generateTown(count, seed);
        return saveDocument(town, town.all<Stage>().begin()->id, **format, out);
    });
}

} // namespace

Command generateCommand()
{
    return {"generate",
            Text::tr("Makes a project from a recipe."),
            {"town"},
            {{{"o", "output"}, Text::tr("The file to write."), "OUT"},
             {"count", Text::tr("How many roads. Default: 120."), "ROADS"},
             {"seed", Text::tr("The same seed gives the same bytes. Default: 1."), "N"},
             formatOption()},
            generate};
}

} // namespace chicane
