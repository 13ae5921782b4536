#include "core/formats/games/minimap.h"

#include "core/base/text.h"
#include "core/formats/exported_stage.h"
#include "core/formats/pictures.h"
#include "core/formats/road_lines.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamWriter>

namespace chicane {
namespace {

constexpr int minimapSide = 1024;

using Line = std::vector<Vec2>;

struct Minimap {
    Vec2 northWest;
    double pixelsPerMetre = 1;
    QByteArray svg = {};

    Vec2 toPixel(Vec2 point) const { return Vec2{point.x - northWest.x, northWest.y - point.y} * pixelsPerMetre; }
    bool shows(const Line& line) const
    {
        Bounds pixels;
        for (const Vec2 point : line)
            pixels.include(toPixel(point));
        return pixels.overlaps({{0, 0}, {minimapSide, minimapSide}});
    }

    /// How a game finds the pixel of a place on the plan.
    QList<std::pair<QString, QString>> placing() const
    {
        return {{"west", exactNumber(northWest.x)},
                {"north", exactNumber(northWest.y)},
                {"pixels-per-metre", exactNumber(pixelsPerMetre)}};
    }
};

struct MinimapLines {
    Line stage;
    std::vector<Line> branches;
    std::vector<Line> bridges;
    std::vector<Line> others;
};

Minimap framing(const MinimapLines& lines)
{
    constexpr double filledShare = 0.9;
    Bounds area;
    const auto include = [&](const Line& line) {
        for (const Vec2 point : line)
            area.include(point);
    };
    include(lines.stage);
    for (const Line& line : lines.stage.empty() ? lines.others : lines.branches)
        include(line);
    const double side = std::max({area.size().x, area.size().y, 1.0}) / filledShare;
    return {area.centre() + Vec2{-side, side} / 2, minimapSide / side};
}

/// Close enough for a picture that the stage fills, with a single step for each straight.
Line lineAlong(const StagePath& path)
{
    Bounds area;
    for (const Stretch& stretch : path.stretches())
        area.include(stretch.shape->bounds);
    const double step = std::max(area.size().x, area.size().y) / minimapSide * 2;
    const int steps = int(std::clamp(path.length() / step, 1.0, 1e6));
    Line line;
    std::array<double, 2> headings{qQNaN(), qQNaN()};
    for (int i = 0; i <= steps; ++i) {
        const Pose pose = path.sample(path.length() * i / steps).pose;
        if (pose.heading == headings[0] && pose.heading == headings[1])
            line.pop_back();
        line.push_back(pose.position);
        headings = {headings[1], pose.heading};
    }
    return line;
}

MinimapLines sorted(const Document& document, const StagePath& path, const std::vector<RoadLine>& roads)
{
    MinimapLines lines;
    QSet<RoadId> onStage;
    QSet<RoadId> onBranch;
    if (!path.empty()) {
        lines.stage = lineAlong(path);
        for (const Stretch& stretch : path.stretches())
            onStage.insert(stretch.shape->id);
        for (const Route& branch : document[path.stage()].branches) {
            for (const Leg leg : branch)
                onBranch.insert(leg.road);
        }
    }
    for (const RoadLine& road : roads) {
        if (!onStage.contains(road.road))
            (onBranch.contains(road.road) ? lines.branches : lines.others).push_back(road.points);
        else if (document[road.road].bridge)
            lines.bridges.push_back(road.points);
    }
    return lines;
}

class MinimapWriter {
public:
    explicit MinimapWriter(Minimap& map) : m_map(map), m_xml(&map.svg) { m_xml.setAutoFormatting(true); }

    void write(const MinimapLines& lines, const StagePath& path, const QString& title, const QString& credit)
    {
        constexpr auto dark = "#14161a";
        const QString side = QString::number(minimapSide);
        m_xml.writeStartDocument();
        start("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                      {"width", side},
                      {"height", side},
                      {"viewBox", QStringLiteral("0 0 %1 %1").arg(side)}});
        for (const auto& [name, value] : m_map.placing())
            m_xml.writeAttribute("data-" + name, value);
        m_xml.writeTextElement("title", title);
        addLines("roads", lines.others, "#8d94a0", 3);
        addLines("branch-outlines", lines.branches, dark, 13);
        addLines("outline", {lines.stage}, dark, 16);
        addLines("branches", lines.branches, "#c9ced6", 7);
        addLines("stage", {lines.stage}, "#ffffff", 9);
        // Cut off square, the outline of a bridge shows only where it passes over something.
        addLines("bridge-outlines", lines.bridges, dark, 16, "butt");
        addLines("bridges", lines.bridges, "#ffffff", 9);
        if (!path.empty() && !path.closed())
            addMark("finish", path.sample(path.length()).pose, "-11,-11 11,-11 11,11 -11,11", "#e5484d");
        if (!path.empty())
            addMark("start", path.sample(0).pose, "0,-20 15,14 0,7 -15,14", "#ffb02e");
        addCredit(credit);
        m_xml.writeEndDocument();
    }

private:
    void start(const QString& element, const QList<std::pair<QString, QString>>& attributes)
    {
        m_xml.writeStartElement(element);
        for (const auto& [name, value] : attributes)
            m_xml.writeAttribute(name, value);
    }

    QString pixelText(Vec2 point) const
    {
        const Vec2 pixel = m_map.toPixel(point);
        return roundedNumber(pixel.x, 1) + u',' + roundedNumber(pixel.y, 1);
    }

    void addLines(const QString& id, const std::vector<Line>& lines, const QString& colour, int width,
                  const QString& ends = "round")
    {
        start("g", {{"id", id},
                    {"fill", "none"},
                    {"stroke", colour},
                    {"stroke-width", QString::number(width)},
                    {"stroke-linecap", ends},
                    {"stroke-linejoin", "round"}});
        for (const Line& line : lines) {
            if (!m_map.shows(line))
                continue;
            QStringList points;
            for (const Vec2 point : line)
                points.append(pixelText(point));
            points.erase(std::unique(points.begin(), points.end()), points.end());
            m_xml.writeEmptyElement("polyline");
            m_xml.writeAttribute("points", points.join(u' '));
        }
        m_xml.writeEndElement();
    }

    void addMark(const QString& id, const Pose& pose, const QString& shape, const QString& colour)
    {
        start("polygon",
              {{"id", id},
               {"points", shape},
               {"fill", colour},
               {"stroke", "#14161a"},
               {"stroke-width", "3"},
               {"transform", QStringLiteral("translate(%1) rotate(%2)")
                                 .arg(pixelText(pose.position), roundedNumber(degrees(wrapAngle(pose.heading)), 1))}});
        m_xml.writeEndElement();
    }

    void addCredit(const QString& credit)
    {
        if (credit.isEmpty())
            return;
        // A band keeps it legible over any scene.
        start("rect", {{"y", QString::number(minimapSide - 30)},
                       {"width", QString::number(minimapSide)},
                       {"height", "30"},
                       {"fill-opacity", "0.5"}});
        m_xml.writeEndElement();
        const QString corner = QString::number(minimapSide - 10);
        start("text", {{"id", "credit"},
                       {"x", corner},
                       {"y", corner},
                       {"text-anchor", "end"},
                       {"font-family", "sans-serif"},
                       {"font-size", "16"},
                       {"fill", "#ffffff"}});
        m_xml.writeCharacters(credit);
        m_xml.writeEndElement();
    }

    const Minimap& m_map;
    QXmlStreamWriter m_xml;
};

Result<Minimap> minimapOf(const ExportSource& source)
{
    const Result<StagePath> path = pathIfRouted(source);
    if (!path)
        return failure(path.error());
    const Result<std::vector<RoadLine>> roads = roadLinesOf(source.document, source.progress.step(0, 0.8));
    if (!roads)
        return failure(roads.error());
    if (roads->empty())
        return failure(Text::tr("the project has no road to draw"));

    const MinimapLines lines = sorted(source.document, *path, *roads);
    Minimap map = framing(lines);
    MinimapWriter(map).write(lines, *path, path->empty() ? QString() : source.document[source.stage].name,
                             source.document.settings().credit);
    return map;
}

} // namespace

Result<QByteArray> writeMinimapSvg(const ExportSource& source)
{
    return minimapOf(source).map([](const Minimap& map) { return map.svg; });
}

Result<QByteArray> writeMinimapPng(const ExportSource& source)
{
    return minimapOf(source).map([&](const Minimap& map) {
        QImage image(minimapSide, minimapSide, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(map.svg).render(&painter);
        painter.end();
        for (const auto& [name, value] : map.placing())
            image.setText(name, value);
        if (const QString& credit = source.document.settings().credit; !credit.isEmpty())
            image.setText("Copyright", credit);
        return pngOf(image);
    });
}

} // namespace chicane
