#include "core/network/sage_drawing.h"

#include "core/network/sage_units.h"

#include <QHash>

namespace chicane {
namespace {

/// SAGE's bridges are models that span their ends, and no part of its roads.
std::vector<Road> roadsOnLand(const Document& document)
{
    std::vector<Road> roads(document.all<Road>().begin(), document.all<Road>().end());
    std::erase_if(roads, [](const Road& road) { return road.bridge; });
    return roads;
}

} // namespace

sage::Layout layOutAsSage(const Document& document)
{
    sage::Plan plan;
    QHash<RoadTypeId, size_t> numbers;
    for (const RoadType& type : document.all<RoadType>()) {
        numbers.insert(type.id, plan.types.size());
        plan.types.push_back(toSage(type));
    }
    for (const Road& road : roadsOnLand(document))
        plan.edges.push_back({numbers[road.type],
                              {toSage(document[road.from].position), toSage(document[road.to].position)},
                              {road.start, road.end}});
    return sage::layOut(plan);
}

std::vector<Sheet> sheetsAsSage(const Document& document)
{
    const sage::Layout layout = layOutAsSage(document);
    const std::vector<Road> roads = roadsOnLand(document);
    const auto heightAt = [&](size_t edge, size_t end) {
        return document[end == 0 ? roads[edge].from : roads[edge].to].height;
    };

    std::vector<Sheet> sheets;
    for (size_t edge = 0; edge < roads.size(); ++edge) {
        if (const auto& straight = layout.straights[edge]) {
            const size_t left = straight->reversed ? 1 : 0;
            sheets.push_back(
                sheetOf(document, straight->piece, roads[edge].type, {heightAt(edge, left), heightAt(edge, 1 - left)}));
        }
    }
    sage::forEachNodePiece(layout, [&](const sage::Site& site, const sage::Piece& piece) {
        const double height = heightAt(site.edge, site.end);
        sheets.push_back(sheetOf(document, piece, roads[site.edge].type, {height, height}));
    });

    const std::vector<RoadType> types(document.all<RoadType>().begin(), document.all<RoadType>().end());
    QHash<RoadTypeId, qsizetype> layers;
    for (const size_t type : layout.typeOrder)
        layers.insert(types[type].id, layers.size());
    std::stable_sort(sheets.begin(), sheets.end(), [&](const Sheet& a, const Sheet& b) {
        return std::pair(layers.value(a.type), a.kind) < std::pair(layers.value(b.type), b.kind);
    });
    return sheets;
}

} // namespace chicane
