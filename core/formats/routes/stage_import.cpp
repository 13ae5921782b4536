#include "core/formats/routes/stage_import.h"

#include "core/base/text.h"
#include "core/formats/routes/earth.h"
#include "core/formats/routes/line_joining.h"
#include "core/formats/routes/stage_fitting.h"
#include "core/geometry/bounds.h"
#include "core/model/limits.h"

#include <numeric>

namespace chicane {
namespace {

constexpr size_t mostStages = 10'000;
constexpr double mostRouteKilometres = 10'000;

std::vector<Vec2> allPositionsOf(const SourceLines& source)
{
    std::vector<Vec2> positions;
    for (const SourceLine& line : source.lines) {
        for (const SourcePoint& point : line.points)
            positions.push_back(point.position);
    }
    return positions;
}

/// From the file's positions to metres on the plan, before any scaling.
std::function<Vec2(Vec2)> placingFor(const SourceLines& source, double scale, Import& import)
{
    const std::vector<Vec2> positions = allPositionsOf(source);
    if (source.onEarth && !positions.empty()) {
        Settings settings;
        settings.origin = middleOnEarth(positions);
        settings.credit = source.credit;
        import.document.put(settings);
        return [frame = EarthFrame(*settings.origin)](Vec2 position) { return frame.toPlan(position); };
    }
    // A national grid's numbers run to millions.
    Bounds box;
    for (const Vec2 position : positions)
        box.include(position);
    Vec2 shift;
    if (!box.empty() && !(checkOnPlan(box.min * scale) && checkOnPlan(box.max * scale))) {
        shift = roundTo(box.centre(), 100);
        import.notes.append(Text::tr("The file's (%1, %2) was moved to the plan's (0, 0).")
                                .arg(roundedNumber(shift.x, 0), roundedNumber(shift.y, 0)));
    }
    return [shift](Vec2 position) { return position - shift; };
}

Status checkSizes(const SourcePoint& point)
{
    const auto outside = [](const QString& message, double value, Range range) {
        return failure(message.arg(roundedNumber(value, 3), roundedNumber(range.min, 3), roundedNumber(range.max, 3)));
    };
    if (point.height && !limits::height.contains(*point.height))
        return outside(Text::tr("a height is %1 m, but must be from %2 to %3"), *point.height, limits::height);
    if (point.width && !limits::width.contains(*point.width))
        return outside(Text::tr("a width is %1 m, but must be from %2 to %3"), *point.width, limits::width);
    return {};
}

Status putOnPlan(SourceLine& line, const std::function<Vec2(Vec2)>& place, double scale)
{
    for (size_t index = 0; index < line.points.size(); ++index) {
        SourcePoint& point = line.points[index];
        point.position = place(point.position) * scale;
        for (std::optional<double>* size : {&point.height, &point.width}) {
            if (*size)
                **size *= scale;
        }
        if (Status valid = checkOnPlan(point.position); !valid)
            return valid;
        if (const Status valid = checkSizes(point); !valid)
            return failure(Text::tr("point %1: %2").arg(index + 1).arg(valid.error().message));
    }
    return {};
}

/// Leaves out the lines that are too short to drive, and says so.
void dropSpecks(std::vector<SourceLine>& lines, QStringList& notes)
{
    const size_t dropped = std::erase_if(lines, [](const SourceLine& line) {
        return std::none_of(line.points.begin(), line.points.end(), [&](const SourcePoint& point) {
            return norm(point.position - line.points.front().position) >= 0.5;
        });
    });
    if (dropped > 0)
        notes.append(Text::tr("Lines that reach less than half a metre were left out: %1.").arg(dropped));
}

void nameApart(std::vector<SourceLine>& lines)
{
    QSet<QString> taken;
    QHash<QString, int> repeats;
    for (SourceLine& line : lines) {
        QString wanted =
            line.name.simplified().removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
        if (wanted.isEmpty())
            wanted = QStringLiteral("Stage %1").arg(taken.size() + 1);
        for (line.name = wanted; taken.contains(line.name);)
            line.name = wanted + QStringLiteral(" (%1)").arg(++repeats[wanted] + 1);
        taken.insert(line.name);
    }
}

Status prepareLines(SourceLines& source, const FitOptions& options, Import& import)
{
    const std::function<Vec2(Vec2)> place = placingFor(source, options.scale, import);
    for (SourceLine& line : source.lines) {
        if (Status valid = putOnPlan(line, place, options.scale); !valid)
            return valid;
    }
    dropSpecks(source.lines, import.notes);
    if (source.lines.empty())
        return failure(Text::tr("no line has two points half a metre apart"));
    if (source.lines.size() > mostStages)
        return failure(Text::tr("there are more than %1 lines").arg(mostStages));
    if (options.joinParts)
        source.lines = {joinedLines(std::move(source.lines))};
    const double length = std::transform_reduce(source.lines.begin(), source.lines.end(), 0.0, std::plus(), lengthOf);
    if (length > mostRouteKilometres * 1000)
        return failure(Text::tr("the lines are longer than the limit of %1 km").arg(mostRouteKilometres));
    nameApart(source.lines);
    return {};
}

} // namespace

Result<Import> stagesFrom(SourceLines source, const FitOptions& options, const Progress& progress)
{
    Import import{{}, source.notes};
    if (const Status ready = prepareLines(source, options, import); !ready)
        return failure(ready.error());

    const double pointCount = std::transform_reduce(source.lines.begin(), source.lines.end(), 0.0, std::plus(),
                                                    [](const SourceLine& line) { return double(line.points.size()); });
    double done = 0;
    for (SourceLine& line : source.lines) {
        const double from = std::exchange(done, done + double(line.points.size()) / pointCount);
        const bool closed = closeLine(line, options.closeWithin * options.scale);
        const StageFitting how{.closed = closed, .exact = source.exact, .tolerance = options.tolerance};
        if (const Status added = addFittedStage(import, line, how, progress.step(from, done)); !added)
            return failure(added.error());
    }
    return import;
}

} // namespace chicane
