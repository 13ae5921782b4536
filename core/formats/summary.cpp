#include "core/formats/summary.h"

#include "core/base/text.h"
#include "core/formats/json.h"
#include "core/network/surveyor.h"
#include "core/network/topology.h"
#include "core/stage/bends.h"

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

QString shapeOfStage(const Stage& stage, const StagePath& path)
{
    if (path.brokenAt())
        return Text::tr("broken");
    if (path.closed())
        return Text::tr("closed loop");
    return stage.wraps ? Text::tr("wraps") : Text::tr("point to point");
}

} // namespace

QByteArray summaryAsJson(const Document& document)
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
    });
    QByteArray out;
    json.moveTo(out);
    return out + '\n';
}

QString summaryAsText(const Document& document)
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
                   .arg(quoted(stage.name), roundedNumber(path.length(), 1), shapeOfStage(stage, path));
    }
    return out;
}

} // namespace chicane
