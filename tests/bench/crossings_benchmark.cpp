#include "tests/bench/benchmarks.h"

#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/network/all_junctions.h"
#include "core/network/kerbs.h"

namespace chicane {
namespace {

Status benchmarkCrossings(const Document& document)
{
    constexpr int rounds = 5;
    size_t built = 0;
    const double milliseconds = medianMilliseconds(rounds, [&](int) {
        built = 0;
        std::vector<Kerb> kerbs;
        for (const std::optional<Junction>& junction : allJunctions(document)) {
            built += junction ? 1 : 0;
            for (qsizetype mouth = 0; junction && !junction->piece && mouth < junction->mouths.size(); ++mouth)
                kerbs.push_back(kerbAfter(*junction, mouth));
        }
    });
    return print(
        QStringLiteral("{\"ms\": %1, \"crossings\": %2}\n").arg(roundedNumber(milliseconds, 3)).arg(built).toUtf8());
}

} // namespace

Command crossingsBenchmark()
{
    return {
        "crossings", Text::tr("Times building every crossing of a project."), {"FILE"}, {}, [](Arguments& arguments) {
            return loadDocument(arguments.operand(0)).and_then(benchmarkCrossings);
        }};
}

} // namespace chicane
