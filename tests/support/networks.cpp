#include "tests/support/networks.h"

#include "core/edit/drawing.h"
#include "core/model/catalogue.h"
#include "core/render/rasteriser.h"

namespace chicane {

Document star(const std::vector<double>& bearings, double length)
{
    Document document = newProject();
    const NodeId middle = document.add(Node());
    for (const double bearing : bearings) {
        const NodeId end = document.add(Node{{}, roundTo(directionOf(radians(bearing)) * length, 1e-9), 0, {}, {}});
        document.add(Road{{}, middle, end, nth<RoadType>(document, 0)});
    }
    return document;
}

Document withRoad(const Document& document, Vec2 from, Vec2 to, bool bridge)
{
    const Network network(document);
    const auto spotAt = [&](Vec2 point) {
        const std::optional<RoadHit> hit = network.nearestRoad(point, 0);
        return hit ? spotOn(document, *network.shape(hit->road), hit->at.distance) : Spot{point};
    };
    return drawRoad(network, spotAt(from), spotAt(to), bundledRoadTypes().front(), bridge)
        .map(&DrawnRoad::document)
        .value_or(document);
}

NodeId nodeNear(const Document& document, Vec2 position)
{
    return std::min_element(
               document.all<Node>().begin(), document.all<Node>().end(),
               [&](const Node& a, const Node& b) { return norm(a.position - position) < norm(b.position - position); })
        ->id;
}

QStringList crossingKinds(const Document& document)
{
    QStringList kinds;
    for (const Node& node : document.all<Node>()) {
        if (const std::optional<Junction> junction = junctionAt(document, node.id))
            kinds.append(crossingName(junction->piece ? std::optional(junction->piece->kind) : std::nullopt));
    }
    kinds.sort();
    return kinds;
}

QImage planPicture(const Document& document, const PlanCamera& camera, Shading shading)
{
    static TextureStore textures;
    return rasterise(buildDrawList(PlanScene{Network(document), camera, 1, {.grid = false}, shading}, textures));
}

int differingPixels(const QImage& a, const QImage& b, int levelsAllowed)
{
    const auto differs = [&](uchar first, uchar second) { return std::abs(first - second) > levelsAllowed; };
    int count = 0;
    for (qsizetype byte = 0; byte < a.sizeInBytes(); byte += 4) {
        const uchar* first = a.constBits() + byte;
        const uchar* second = b.constBits() + byte;
        count += differs(first[0], second[0]) || differs(first[1], second[1]) || differs(first[2], second[2]) ? 1 : 0;
    }
    return count;
}

} // namespace chicane
