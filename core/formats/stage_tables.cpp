#include "core/formats/stage_tables.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/edit/bend_list.h"
#include "core/formats/csv.h"
#include "core/formats/exported_stage.h"
#include "core/model/catalogue.h"
#include "core/network/topology.h"

namespace chicane {
namespace {

struct BendRow : BendNumbers {
    qsizetype line = 0;

    bool isAngle() const { return length() == 0 && std::abs(turn) >= leastTurn; }
};

std::vector<CsvColumn> bendColumns()
{
    return {{"start", metreUnits()}, {"end", metreUnits()}, {"turn", degreeUnits()}};
}

Result<std::vector<BendRow>> readBendRows(const QByteArray& bytes)
{
    if (!isBendList(bytes))
        return failure(Text::tr("no header row was found: a bend list needs the columns start,end,turn, and a centre "
                                "line x,y or latitude,longitude"));
    const auto table = readNumberTable(bytes, bendColumns());
    if (!table)
        return failure(table.error());

    std::vector<BendRow> rows;
    for (const CsvRow& row : *table)
        rows.push_back({{row.values[0], row.values[1], radians(row.values[2])}, row.line});
    std::stable_sort(rows.begin(), rows.end(), [](const BendRow& a, const BendRow& b) {
        return std::pair(a.start, a.end) < std::pair(b.start, b.end);
    });
    return rows;
}

Status checkRow(const BendRow& row, const BendRow* previous, double stageEnd)
{
    // Spreadsheets add up lengths with rounding errors.
    constexpr double overlapAllowed = 1e-6;
    if (Status valid = checkBendNumbers(row); !valid)
        return valid;
    if (previous && row.start < previous->end - overlapAllowed)
        return failure(Text::tr("this row starts at %1 and overlaps line %2, which ends at %3")
                           .arg(roundedNumber(row.start, 6))
                           .arg(previous->line)
                           .arg(roundedNumber(previous->end, 6)));
    if (row.isAngle() &&
        (row.start == 0 || row.end == stageEnd || (previous && previous->isAngle() && previous->end == row.start)))
        return failure(Text::tr("a bend of no length needs some road before it and after it"));
    return {};
}

void appendRow(QByteArray& out, std::initializer_list<std::pair<double, int>> valuesAndDecimals)
{
    for (const auto& [value, decimals] : valuesAndDecimals)
        out += roundedNumber(value, decimals).toLatin1() + ',';
    out.back() = '\n';
}

} // namespace

bool isBendList(const QByteArray& bytes)
{
    return hasColumns(bytes, bendColumns());
}

Result<Document> readBendList(const QByteArray& bytes)
{
    const Result<std::vector<BendRow>> rows = readBendRows(bytes);
    if (!rows)
        return failure(rows.error());
    if (rows->empty())
        return failure(Text::tr("there are no rows below the header"));

    Document start = newProject();
    const NodeId origin = start.add(Node());
    BendWriter writer(start, origin, 0, start.all<RoadType>().begin()->id);
    const BendRow* previous = nullptr;
    for (const BendRow& row : *rows) {
        if (const Status valid = checkRow(row, std::exchange(previous, &row), rows->back().end); !valid)
            return failure(onLine(row.line, valid.error().message));
        writer.add(row);
    }
    if (rows->back().end < 0.001)
        return failure(Text::tr("the last row ends at 0, so the stage has no length"));

    const Route route = writer.finish();
    Document document = writer.document();
    document.change(document.all<Stage>().begin()->id, [&](Stage& stage) { stage.route = route; });
    return document;
}

QByteArray writeBendList(const Document& document, const StagePath& path)
{
    constexpr int decimals = 4;
    QByteArray out = "start,end,turn\n";
    double reached = 0;
    for (const Bend& bend : bendsOf(document, path)) {
        // A sharp angle on a loop's start line has no road after it, and means nothing to a list, which is open.
        if (bend.length() == 0 && bend.end == path.length())
            continue;
        appendRow(out,
                  {{std::max(reached, bend.start), decimals}, {bend.end, decimals}, {degrees(bend.turn), decimals}});
        reached = bend.end;
    }
    // The list ends where its last row does, so a final straight needs a row.
    if (path.length() - reached > 0.001)
        appendRow(out, {{reached, decimals}, {path.length(), decimals}, {0, decimals}});
    return out;
}

Result<QByteArray> writeSamples(const StagePath& path)
{
    return everyMetreOf(path).map([](const std::vector<MetreSample>& samples) {
        QByteArray out = "distance,x,y,height,heading,curvature,width\n";
        for (const MetreSample& at : samples)
            appendRow(out, {{at.distance, 4},
                            {at.pose.position.x, 4},
                            {at.pose.position.y, 4},
                            {at.height, 4},
                            {degrees(at.pose.heading), 5},
                            {at.curvature, 8},
                            {at.width, 4}});
        return out;
    });
}

} // namespace chicane
