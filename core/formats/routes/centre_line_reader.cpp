#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/csv.h"
#include "core/formats/routes/earth.h"
#include "core/formats/routes/line_readers.h"
#include "core/formats/stage_tables.h"

namespace chicane {
namespace {

enum CentreLineColumn : size_t { East, North, Height, Width, Right, Left };

std::vector<CsvColumn> centreLineColumns(bool onEarth)
{
    return {onEarth ? CsvColumn{"longitude", degreeUnits(), {"lon", "lng", "long"}}
                    : CsvColumn{"x", metreUnits(), {"east", "easting"}},
            onEarth ? CsvColumn{"latitude", degreeUnits(), {"lat"}}
                    : CsvColumn{"y", metreUnits(), {"north", "northing"}},
            {"height", metreUnits(), {"z", "elevation", "ele", "altitude", "alt"}, true},
            {"width", metreUnits(), {"w", "track_width", "road_width"}, true},
            {"w_tr_right", metreUnits(), {"width_right", "right_width", "w_right", "right"}, true},
            {"w_tr_left", metreUnits(), {"width_left", "left_width", "w_left", "left"}, true}};
}

Result<SourcePoint> pointIn(const CsvRow& row, bool onEarth)
{
    const auto given = [&](CentreLineColumn column) {
        return std::isnan(row.values[column]) ? std::nullopt : std::optional(row.values[column]);
    };
    SourcePoint point{{row.values[East], row.values[North]}, given(Height), given(Width)};
    if (given(Right).has_value() != given(Left).has_value())
        return failure(Text::tr("there is a width to one side only; give both sides, or one column named \"width\""));
    if (given(Right))
        point.width = std::abs(row.values[Right]) + std::abs(row.values[Left]);
    if (point.width && *point.width <= 0)
        return failure(Text::tr("the width is %1, but must be above 0").arg(exactNumber(*point.width)));
    return (onEarth ? checkOnEarth(point.position) : Status()).map([&] { return point; });
}

} // namespace

Result<SourceLines> readCentreLine(const ImportSource& source)
{
    const bool onEarth =
        !hasColumns(source.bytes, centreLineColumns(false)) && hasColumns(source.bytes, centreLineColumns(true));
    const Result<std::vector<CsvRow>> rows = readNumberTable(source.bytes, centreLineColumns(onEarth));
    if (!rows)
        return failure(rows.error());
    if (rows->empty())
        return failure(Text::tr("there are no rows below the header"));
    SourceLines read{.lines = {SourceLine()}, .onEarth = onEarth};
    for (const CsvRow& row : *rows) {
        const Result<SourcePoint> point = pointIn(row, onEarth);
        if (!point)
            return failure(onLine(row.line, point.error().message));
        read.lines.front().points.push_back(*point);
    }
    return read;
}

bool isCentreLine(const QByteArray& bytes)
{
    return !isBendList(bytes) &&
           (hasColumns(bytes, centreLineColumns(false)) || hasColumns(bytes, centreLineColumns(true)));
}

} // namespace chicane
