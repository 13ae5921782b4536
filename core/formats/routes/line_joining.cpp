#include "core/formats/routes/line_joining.h"

#include <algorithm>
#include <deque>
#include <limits>

namespace chicane {
namespace {

struct Joint {
    std::ptrdiff_t line = 0;
    bool atFront = false;
    bool turned = false;
};

/// Of equal gaps, the one that keeps the file's order and direction.
Joint nearestJoint(Vec2 front, Vec2 back, const std::vector<SourceLine>& lines)
{
    Joint nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const bool atFront : {false, true}) {
        for (const bool turned : {false, true}) {
            for (auto line = lines.begin(); line != lines.end(); ++line) {
                const Vec2 gap = (atFront == turned ? line->points.front() : line->points.back()).position -
                                 (atFront ? front : back);
                if (dot(gap, gap) < least) {
                    least = dot(gap, gap);
                    nearest = {line - lines.begin(), atFront, turned};
                }
            }
        }
    }
    return nearest;
}

} // namespace

double lengthOf(const SourceLine& line)
{
    double length = 0;
    for (size_t i = 1; i < line.points.size(); ++i)
        length += norm(line.points[i].position - line.points[i - 1].position);
    return length;
}

SourceLine joinedLines(std::vector<SourceLine> lines)
{
    const QString name = lines.front().name;
    std::deque<SourcePoint> points(lines.front().points.begin(), lines.front().points.end());
    lines.erase(lines.begin());
    while (!lines.empty()) {
        const Joint joint = nearestJoint(points.front().position, points.back().position, lines);
        std::vector<SourcePoint>& part = lines[size_t(joint.line)].points;
        if (joint.turned)
            std::reverse(part.begin(), part.end());
        points.insert(joint.atFront ? points.begin() : points.end(), part.begin(), part.end());
        lines.erase(lines.begin() + joint.line);
    }
    return {name, {points.begin(), points.end()}};
}

bool closeLine(SourceLine& line, double gap)
{
    constexpr double longestOverrun = 25;
    std::vector<SourcePoint>& points = line.points;
    const Vec2 start = points.front().position;
    const auto awayOf = [&](const SourcePoint& point) { return norm(point.position - start); };
    const double apart = awayOf(points.back());
    if (apart > gap || lengthOf(line) < 2 * apart || points.size() < (apart > 0 ? 3 : 4))
        return false;

    // A recorded lap is stopped a moment after the line. Closing it from there would double back.
    const auto leaving =
        std::find_if(points.begin(), points.end() - 1, [&](const SourcePoint& point) { return awayOf(point) > 5; });
    const Vec2 ahead = unit(leaving->position - start);
    const auto hasRunOn = [&] {
        const Vec2 last = points.back().position;
        return awayOf(points.back()) < 0.01 ||
               (awayOf(points.back()) <= longestOverrun && dot(last - start, ahead) > 0 &&
                dot(unit(last - points[points.size() - 2].position), ahead) > 0.7);
    };
    while (points.size() > 3 && hasRunOn())
        points.pop_back();
    return true;
}

} // namespace chicane
