#include "app/cli/commands.h"

#include "core/base/text.h"
#include "core/generate/recipe.h"
#include "core/generate/town.h"

namespace chicane {
namespace {

Result<Document> generated(Arguments& arguments)
{
    constexpr double usualCount = 120;
    const QString kind = arguments.operand(0);
    const bool town = kind == u"town";
    if (!town && kind != u"highway" && kind != u"circuit")
        return failure(Text::tr("cannot generate %1; the choices are: highway, circuit, town").arg(quoted(kind)));
    for (const QString& option :
         town ? QStringList{"length", "time", "bends", "hills", "scenery", "traffic"} : QStringList{"count"}) {
        if (arguments.has(option))
            return failure(Text::tr("--%1 does not go with %2").arg(option, kind));
    }
    if (arguments.has("length") && arguments.has("time"))
        return failure(Text::tr("give --length or --time, not both"));

    Recipe recipe{kind == u"highway" ? Recipe::Kind::Highway : Recipe::Kind::Circuit,
                  std::uint64_t(arguments.wholeNumber("seed", {0, 1e15}, 1))};
    recipe.length = arguments.number("length", Recipe::lengths, recipe.length);
    if (arguments.has("time"))
        recipe.seconds = arguments.number("time", Recipe::durations, Recipe::durations.min);
    recipe.bends = arguments.number("bends", Recipe::strengths, 1);
    recipe.hills = arguments.number("hills", Recipe::strengths, 1);
    recipe.scenery = arguments.number("scenery", Recipe::strengths, 1);
    recipe.traffic = arguments.number("traffic", Recipe::strengths, 1);
    const auto count = int(arguments.wholeNumber("count", townRoadCounts, usualCount));
    return arguments.status().map(
        [&] { return town ? generateTown(count, recipe.seed) : addGenerated({}, recipe).document; });
}

Status generate(Arguments& arguments)
{
    if (!arguments.has("output"))
        return failure(Text::tr("give the file to write with -o OUT"));
    const QString out = arguments.text("output");
    return outputFormat(arguments, out).and_then([&](const Format* format) {
        return generated(arguments).and_then(
            [&](const Document& document) { return saveOutput(arguments, document, *format, out); });
    });
}

} // namespace

Command generateCommand()
{
    return {"generate",
            Text::tr("Makes a project from a recipe."),
            {"highway|circuit|town"},
            {{{"o", "output"}, Text::tr("The file to write."), "OUT"},
             {"seed", Text::tr("The same seed gives the same bytes. Default: 1."), "N"},
             {"length", Text::tr("Of a highway or a circuit. Default: 3600."), "METRES"},
             {"time", Text::tr("A driving time to aim at, in place of a length."), "SECONDS"},
             {"bends", Text::tr("From 0 to 2. Default: 1."), "STRENGTH"},
             {"hills", Text::tr("From 0 to 2. Default: 1."), "STRENGTH"},
             {"scenery", Text::tr("From 0 to 2. Default: 1."), "STRENGTH"},
             {"traffic", Text::tr("From 0 to 2. Default: 1."), "STRENGTH"},
             {"count", Text::tr("How many roads a town has. Default: 120."), "ROADS"},
             formatOption()},
            generate};
}

} // namespace chicane
