#include "tests/bench/benchmarks.h"

#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/play/verdict.h"

namespace chicane {
namespace {

/// All that `chicane playtest` does, from reading the file on, on one thread.
Status benchmarkPlaytest(const QString& path)
{
    constexpr int rounds = 9;
    Status status;
    double simulated = 0;
    size_t traffic = 0;
    const double milliseconds = medianMilliseconds(rounds, [&](int) {
        status = loadDocument(path).map([&](const Document& document) {
            const Network network(document);
            simulated = 0;
            traffic = 0;
            for (const Stage& stage : document.all<Stage>()) {
                traffic = std::max(traffic, Moment::still(network, StagePath(network, stage.id), 0).traffic.size());
                for (const Verdict& verdict : autopilotVerdicts(network, stage.id))
                    simulated += verdict.simulated;
            }
        });
    });
    return status.and_then([&] {
        return print(QStringLiteral("{\"driven_seconds\": %1, \"vehicles\": %2, \"ms\": %3, \"times_real_time\": %4}\n")
                         .arg(roundedNumber(simulated, 1), QString::number(traffic), roundedNumber(milliseconds, 2),
                              roundedNumber(1000 * simulated / milliseconds, 0))
                         .toUtf8());
    });
}

} // namespace

Command playtestBenchmark()
{
    return {"playtest",
            Text::tr("Times the autopilot over every stage and branch, against the time that it drives for."),
            {"FILE"},
            {},
            [](Arguments& arguments) { return benchmarkPlaytest(arguments.operand(0)); }};
}

} // namespace chicane
