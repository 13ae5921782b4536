#include "core/formats/summary.h"

#include "core/base/text.h"
#include "core/formats/json.h"
#include "core/network/all_junctions.h"
#include "core/network/kerbs.h"
#include "core/network/sage_drawing.h"
#include "core/network/sage_units.h"
#include "core/network/surveyor.h"
#include "core/network/topology.h"
#include "core/stage/bends.h"
#include "core/stage/forks.h"

namespace chicane {
namespace {

qsizetype junctionCount(const Document& document)
{
    const Table<Node>& nodes = document.all<Node>();
    return std::count_if(nodes.begin(), nodes.end(),
                         [&](const Node& node) { return drawnArms(document, node.id).size() >= 3; });
}

double totalLength(const Document& document)
{
    Surveyor surveyor(document);
    double length = 0;
    for (const Road& road : document.all<Road>())
        length += isDrawn(document, road.id) ? surveyor.centreLine(road.id).length() : 0;
    return length;
}

void writeStageSummary(JsonWriter& json, const Document& document, const Stage& stage)
{
    constexpr double precision = 1e-6;
    const StagePath path(document, stage.id);
    json.key("name").value(stage.name);
    json.key("length").value(roundTo(path.length(), precision));
    json.key("loop").value(path.closed());
    json.key("wraps").value(stage.wraps && !path.closed());
    json.key("bends").array(bendsOf(document, path), [&](const Bend& bend) {
        json.object([&] {
            json.key("start").value(roundTo(bend.start, precision));
            json.key("end").value(roundTo(bend.end, precision));
            json.key("turn").value(roundTo(degrees(bend.turn), precision));
        });
    });
}

struct CrossingSummary {
    QString kind;
    Vec2 position;
    std::vector<Vec2> corners;
    std::vector<Vec2> uv;
};

CrossingSummary summaryOf(const sage::Piece& piece, Vec2 position)
{
    CrossingSummary summary{crossingName(piece.kind), position, {}, {piece.uv.begin(), piece.uv.end()}};
    std::transform(piece.corners.begin(), piece.corners.end(), std::back_inserter(summary.corners), fromSage);
    return summary;
}

/// A patch has its outline for corners, and no place in the atlas.
CrossingSummary summaryOf(const Junction& junction)
{
    if (junction.piece)
        return summaryOf(*junction.piece, junction.centre);
    CrossingSummary summary{crossingName({}), junction.centre, {}, {}};
    for (qsizetype mouth = 0; mouth < junction.mouths.size(); ++mouth) {
        const Kerb kerb = kerbAfter(junction, mouth);
        summary.corners.insert(summary.corners.end(),
                               {junction.mouths[mouth].rightCorner(), junction.mouths[mouth].leftCorner()});
        summary.corners.insert(summary.corners.end(), kerb.begin(), kerb.end());
    }
    const auto coincide = [](Vec2 a, Vec2 b) { return norm(a - b) < 1e-5; };
    summary.corners.erase(std::unique(summary.corners.begin(), summary.corners.end(), coincide), summary.corners.end());
    if (coincide(summary.corners.front(), summary.corners.back()))
        summary.corners.pop_back();
    return summary;
}

std::vector<CrossingSummary> crossingsOf(const Document& document)
{
    std::vector<CrossingSummary> crossings;
    if (document.settings().asSage) {
        for (const sage::LaidCrossing& laid : layOutAsSage(document).crossings)
            crossings.push_back(summaryOf(laid.crossing.piece, fromSage(laid.site.node)));
        return crossings;
    }
    for (const std::optional<Junction>& junction : allJunctions(document)) {
        if (junction)
            crossings.push_back(summaryOf(*junction));
    }
    return crossings;
}

void writeCrossing(JsonWriter& json, const CrossingSummary& crossing)
{
    const auto writePoint = [&](Vec2 point) {
        json.array(std::array{point.x, point.y}, [&](double value) { json.value(roundTo(value, 1e-6)); });
    };
    json.key("kind").value(crossing.kind);
    json.key("position");
    writePoint(crossing.position);
    json.key("corners").array(crossing.corners, writePoint);
    json.key("uv").array(crossing.uv, writePoint);
}

QString shapeOfStage(const Document& document, const Stage& stage, const StagePath& path)
{
    if (const QList<NodeId> breaks = breaksIn(document, stage); !breaks.isEmpty()) {
        const Vec2 at = document[breaks.front()].position;
        return Text::tr("broken at (%1, %2)").arg(roundedNumber(at.x, 1), roundedNumber(at.y, 1));
    }
    if (path.closed())
        return Text::tr("closed loop");
    return stage.wraps ? Text::tr("wraps") : Text::tr("point to point");
}

} // namespace

QByteArray summaryAsJson(const Document& document, bool withPieces)
{
    JsonWriter json;
    json.object([&] {
        json.key("nodes").value(document.all<Node>().size());
        json.key("roads").value(document.all<Road>().size());
        json.key("objects").value(document.all<Object>().size());
        json.key("junctions").value(junctionCount(document));
        json.key("length").value(roundTo(totalLength(document), 1e-6));
        json.key("roadTypes").array(document.all<RoadType>(), [&](const RoadType& type) {
            json.object([&] {
                json.key("name").value(type.name);
                json.key("width").value(type.width);
                json.key("widthInTexture").value(type.widthInTexture);
            });
        });
        json.key("stages").array(document.all<Stage>(), [&](const Stage& stage) {
            json.object([&] { writeStageSummary(json, document, stage); });
        });
        if (withPieces)
            json.key("crossings").array(crossingsOf(document), [&](const CrossingSummary& crossing) {
                json.object([&] { writeCrossing(json, crossing); });
            });
    });
    QByteArray out;
    json.moveTo(out);
    return out + '\n';
}

QString summaryAsText(const Document& document, bool withPieces)
{
    QString out = Text::tr("Nodes: %1\nRoads: %2 (%3 m)\nJunctions: %4\nObjects: %5\n")
                      .arg(document.all<Node>().size())
                      .arg(document.all<Road>().size())
                      .arg(roundedNumber(totalLength(document), 1))
                      .arg(junctionCount(document))
                      .arg(document.all<Object>().size());
    for (const RoadType& type : document.all<RoadType>())
        out += Text::tr("Road type %1: drawn %2 m wide\n").arg(quoted(type.name), roundedNumber(type.drawnWidth(), 2));
    for (const Stage& stage : document.all<Stage>()) {
        const StagePath path(document, stage.id);
        out += Text::tr("Stage %1: %2 m, %3, %n bend(s)\n", nullptr, int(bendsOf(document, path).size()))
                   .arg(quoted(stage.name), roundedNumber(path.length(), 1), shapeOfStage(document, stage, path));
    }
    for (const CrossingSummary& crossing : withPieces ? crossingsOf(document) : std::vector<CrossingSummary>())
        out += Text::tr("Crossing %1 at (%2, %3)\n")
                   .arg(crossing.kind, roundedNumber(crossing.position.x, 2), roundedNumber(crossing.position.y, 2));
    return out;
}

} // namespace chicane
