#include "core/generate/town_dressing.h"

#include "core/model/catalogue.h"
#include "core/network/network.h"
#include "core/network/topology.h"

namespace chicane {
namespace {

/// The streets that are built up from end to end. The rest get one building each, which keeps large towns small.
constexpr qsizetype builtUpStreets = 120;

class TownDresser {
public:
    TownDresser(Document& document, Dice& dice)
        : m_document(document), m_dice(dice), m_centre(centreOf(document)), m_network(m_centre)
    {
    }

    void buildAlong(RoadId street, bool closely)
    {
        // Clear of the buildings that face the cross streets.
        constexpr double cornerPlot = 26;
        const RoadType& road = m_document[m_document[street].type];
        const double frontage = road.drawnWidth() / 2 + road.right.width + 1;
        const bool avenue = road.lanes.size() > 2;
        const double length = norm(chordOf(m_document, {street}));
        for (const double side : {-1, 1}) {
            for (double at = cornerPlot; at < length - cornerPlot - 10;) {
                const ObjectType& type = bundledObjectType(
                    pick(avenue ? QStringList{"Offices", "Apartments", "Apartments"}
                                : QStringList{"Town house", "Town house", "Town house", "Apartments", "Warehouse"}));
                if (at + type.block->depth < length - cornerPlot + 4)
                    place(type, street, at + type.block->depth / 2, side * (frontage + type.block->width / 2),
                          norm({type.block->width, type.block->depth}) / 2, 1);
                if (!closely)
                    return;
                at += type.block->depth + 0.5;
            }
            for (const double at : {17.0, length - 17})
                place(bundledObjectType(side > 0 ? "Street lamp" : "Palm"), street, at, side * (frontage - 1.4), 0, 1);
        }
    }

    void plantAlong(RoadId road)
    {
        const RoadShape& shape = *m_network.shape(road);
        for (double at = 6; at < shape.line.length(); at += m_dice.between(4, 10)) {
            // One throw to a statement, since compilers differ in the order of operands and arguments.
            const double side = m_dice.below(2) == 0 ? -1 : 1;
            const double offset = side * m_dice.between(9, 28);
            const double scale = roundTo(m_dice.between(0.85, 1.25), 0.05);
            const QString plant = pick({"Olive", "Olive", "Cypress", "Umbrella pine", "Cork oak", "Oleander", "Bush"});
            place(bundledObjectType(plant), road, at, offset, 5, scale);
        }
    }

    const Document& centre() const { return m_centre; }

private:
    /// The first roads, which are the only ones irregular enough for something to be in their way.
    static Document centreOf(const Document& document)
    {
        Document centre;
        for (const Road& road : document.all<Road>()) {
            if (centre.all<Road>().size() == 2 * builtUpStreets)
                break;
            centre.put(document[road.type]);
            centre.put(document[road.from]);
            centre.put(document[road.to]);
            centre.put(road);
        }
        return centre;
    }

    QString pick(const QStringList& names) { return names[m_dice.below(names.size())]; }

    void place(const ObjectType& type, RoadId road, double distance, double offset, double clearance, double scale)
    {
        Place at{road, RoadEnd::Start, roundTo(distance, 0.1)};
        if (m_centre.find(road)) {
            const CentreLine& line = m_network.shape(road)->line;
            const Vec2 position = line.poseAt(distance).toPlan({offset, 0});
            for (const RoadId other : m_network.roadsIn(Bounds::around(position, clearance))) {
                const RoadShape& shape = *m_network.shape(other);
                if (other != road &&
                    shape.project(position).gap < clearance + shape.ribs.front().halfWidth + shape.vergeWidth)
                    return;
            }
            at = line.placeAt(road, at.distance);
        }
        m_document.add(Object{{}, adopt(m_document, type), at, roundTo(offset, 0.1), {}, scale});
    }

    Document& m_document;
    Dice& m_dice;
    Document m_centre;
    Network m_network;
};

} // namespace

void dressTown(Document& document, const QList<RoadId>& streets, Dice& dice)
{
    TownDresser dresser(document, dice);
    const QSet<RoadId> isStreet(streets.begin(), streets.end());
    for (const Road& road : dresser.centre().all<Road>()) {
        if (!isStreet.contains(road.id) && !road.bridge && !document[road.type].lanes.isEmpty())
            dresser.plantAlong(road.id);
    }
    for (qsizetype i = 0; i < streets.size(); ++i)
        dresser.buildAlong(streets[i], i < builtUpStreets);
}

} // namespace chicane
