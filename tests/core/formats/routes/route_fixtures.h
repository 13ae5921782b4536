#pragma once

#include "core/formats/formats.h"
#include "core/formats/routes/earth.h"
#include "core/stage/stage_path.h"

namespace chicane {

/// As if from a file of this name.
inline Result<Import> importBytes(const QString& name, const QByteArray& bytes, const FitOptions& fit = {},
                                  const Progress& progress = {})
{
    return readerFor(name, bytes).read({bytes, name, {.fit = fit}, progress});
}

inline QString refusalOf(const QString& name, const QByteArray& bytes)
{
    const Result<Import> import = importBytes(name, bytes);
    return import ? QStringLiteral("accepted") : import.error().message;
}

/// JSON written with single quotes, because moc misreads raw strings.
inline QByteArray doubleQuoted(QByteArray text)
{
    return text.replace('\'', '"');
}

/// Fills in a longitude (%1) and a latitude (%2) for a point on a plan near Bern.
inline QByteArray onEarth(const char* pattern, Vec2 point)
{
    const Vec2 position = EarthFrame({47, 7.5}).toEarth(point);
    return QString(pattern).arg(position.x, 0, 'f', 8).arg(position.y, 0, 'f', 8).toUtf8();
}

inline QByteArray centreLineThrough(const std::vector<Vec2>& points)
{
    QString table = "x,y\n";
    for (const Vec2 point : points)
        table += QString("%1,%2\n").arg(point.x, 0, 'f', 4).arg(point.y, 0, 'f', 4);
    return table.toUtf8();
}

inline std::vector<StagePath> pathsOf(const Document& document)
{
    std::vector<StagePath> paths;
    for (const Stage& stage : document.all<Stage>())
        paths.emplace_back(document, stage.id);
    return paths;
}

inline double roadLengthOf(const Network& network)
{
    double length = 0;
    for (const Road& road : network.document().all<Road>())
        length += network.shape(road.id)->line.length();
    return length;
}

/// From the road as the editor builds it, and without the fitter's own geometry.
inline double distanceToRoads(const Network& network, Vec2 point)
{
    double least = std::numeric_limits<double>::infinity();
    for (const RoadId road : network.roadsIn(Bounds::around(point, 12))) {
        for (const Curve& curve : network.shape(road)->line.curves) {
            const Range foot =
                bisect({0, curve.length}, 20, [&](double along) { return curve.poseAt(along).toLocal(point).y < 0; });
            least = std::min(least, norm(curve.poseAt(foot.min).position - point));
        }
    }
    return least;
}

inline double furthestFromRoads(const Network& network, const std::vector<std::vector<Vec2>>& lines)
{
    double furthest = 0;
    for (const std::vector<Vec2>& line : lines) {
        for (const Vec2 point : line)
            furthest = std::max(furthest, distanceToRoads(network, point));
    }
    return furthest;
}

/// The heights of the roads over a point, from the lowest.
inline std::vector<double> heightsOver(const Network& network, Vec2 point)
{
    std::vector<double> heights;
    for (const RoadId road : network.roadsIn(Bounds::around(point, 2))) {
        if (const Projection at = network.shape(road)->project(point); at.gap < 2)
            heights.push_back(network.shape(road)->height.valueAt(at.distance));
    }
    std::sort(heights.begin(), heights.end());
    return heights;
}

template <class Record>
qsizetype countOf(const Document& document, const auto& holds)
{
    return std::count_if(document.all<Record>().begin(), document.all<Record>().end(), holds);
}

} // namespace chicane
