#include "app/cli/commands.h"

#include "core/base/text.h"
#include "core/formats/summary.h"

namespace chicane {

Command infoCommand()
{
    return {"info",
            Text::tr("Says what a file holds."),
            {"FILE"},
            withInputOptions({{"json", Text::tr("Prints JSON.")}, {"pieces", Text::tr("Lists the crossings too.")}}),
            [](Arguments& arguments) {
                return loadInput(arguments).and_then([&](const Document& document) {
                    const bool pieces = arguments.has("pieces");
                    return print(arguments.has("json") ? summaryAsJson(document, pieces)
                                                       : summaryAsText(document, pieces).toUtf8());
                });
            }};
}

} // namespace chicane
