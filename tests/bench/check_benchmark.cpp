#include "tests/bench/benchmarks.h"

#include "core/base/text.h"
#include "core/checks/finding_list.h"
#include "core/edit/nodes.h"
#include "core/generate/town.h"

namespace chicane {
namespace {

struct RecheckTimes {
    double first = 0;
    double recheck = 0;
    qsizetype rows = 0;
};

/// Moves a crossing of the town's stage. A faulty town has a finding on nearly every road.
RecheckTimes timeRechecks(int roadCount, bool faulty)
{
    constexpr int edits = 200;
    Document town = generateTown(roadCount, 1);
    int count = 0;
    for (const Road& road : faulty ? town.all<Road>() : Table<Road>())
        town.add(ProfilePoint{{}, Quantity::Height, {road.id, RoadEnd::Start, 25}, 8.0 + ++count % 5});

    Checker checker;
    FindingList list;
    RecheckTimes times;
    times.first = medianMilliseconds(1, [&](int) { list.apply(checker.update(town)); });
    times.rows = list.count(Finding::Severity::Warning);
    const NodeId crossing = checker.network().nodesIn(Bounds::around({270, 180}, 45)).at(0);
    std::vector<Document> versions;
    versions.reserve(edits);
    for (int i = 0; i < edits; ++i)
        versions.push_back(moveNodes(town, {crossing}, directionOf(i / 10.0) * 15));
    times.recheck = medianMilliseconds(edits, [&](int i) { list.apply(checker.update(versions[size_t(i)])); });
    return times;
}

Status benchmarkCheck(Arguments& arguments)
{
    const RecheckTimes small = timeRechecks(1000, arguments.has("faulty"));
    const RecheckTimes large = timeRechecks(100'000, arguments.has("faulty"));
    return print(
        QStringLiteral("{\"ms_at_1000\": %1, \"ms_at_100000\": %2, \"ratio\": %3, \"first_ms\": %4, \"rows\": %5}\n")
            .arg(roundedNumber(small.recheck, 3), roundedNumber(large.recheck, 3),
                 roundedNumber(large.recheck / small.recheck, 2), roundedNumber(large.first, 0),
                 QString::number(large.rows))
            .toUtf8());
}

} // namespace

Command checkBenchmark()
{
    return {"check",
            Text::tr("Times rechecking after a node has moved, in towns of 1,000 and 100,000 roads."),
            {},
            {{"faulty", Text::tr("With a finding on nearly every road.")}},
            benchmarkCheck};
}

} // namespace chicane
