#include "core/generate/town.h"

#include "core/edit/routing.h"
#include "core/generate/town_dressing.h"
#include "core/model/catalogue.h"

#include <map>

namespace chicane {
namespace {

constexpr double blockMetres = 90;
constexpr std::uint64_t sampleTownSeed = 1;

/// Counts in blocks, east and north.
using Cell = std::pair<int, int>;

/// The three corners of the country road, from the west. Other seeds stray from those of the sample.
std::array<Vec3, 3> hillRoadFor(std::uint64_t seed)
{
    std::array<Vec3, 3> corners{{{{20, -160}, 3}, {{110, -260}, 9}, {{270, -230}, 5}}};
    if (seed == sampleTownSeed)
        return corners;
    Dice dice(~seed);
    const double further = dice.between(0, 150);
    corners[1].at.y -= further;
    corners[2].at.y -= further;
    for (Vec3& corner : corners)
        corner = {roundTo(corner.at + dice.within(12), 1), roundTo(corner.z * dice.between(0.5, 1), 0.5)};
    return corners;
}

class TownPlanner {
public:
    TownPlanner(int roadCount, std::uint64_t seed)
        : m_roadCount(roadCount), m_dice(seed), m_document(newProject()), m_hillRoad(hillRoadFor(seed))
    {
        m_document.seedIds(seed + 1);
    }

    Document plan()
    {
        // The grid grows in rings from its south-west corner, so the outskirts on those two sides stay put.
        for (int ring = 1; ring <= coreRings; ++ring)
            addRing(ring);
        addOutskirts();
        addStage();
        for (int ring = coreRings + 1; !full(); ++ring)
            addRing(ring);
        dressTown(m_document, m_streets, m_dice);
        return m_document;
    }

private:
    static constexpr int coreRings = 3;

    bool full() const { return m_document.all<Road>().size() >= m_roadCount; }

    NodeId addNode(Vec2 position, double height = 0, Corner corner = {CurveKind::Arc, 20, true})
    {
        return m_document.add(Node{{}, position, height, {}, corner});
    }

    NodeId gridNode(Cell cell)
    {
        const auto [entry, isNew] = m_grid.try_emplace(cell);
        if (isNew) {
            const bool inCore = std::max(cell.first, cell.second) <= coreRings + 1;
            const Vec2 astray = inCore ? Vec2() : roundTo(m_dice.within(5), 0.5);
            entry->second = addNode(Vec2{double(cell.first), double(cell.second)} * blockMetres + astray);
        }
        return entry->second;
    }

    RoadId addRoad(NodeId from, NodeId to, const QString& type)
    {
        return m_document.add(Road{{}, from, to, adopt(m_document, bundledRoadType(type))});
    }

    RoadId addLoneRoad(Vec2 from, Vec2 to, const QString& type)
    {
        // One node to a statement, since compilers differ in the order of arguments and ids follow from it.
        const NodeId end = addNode(to);
        return addRoad(addNode(from), end, type);
    }

    void addStreet(Cell from, Cell to)
    {
        if (full())
            return;
        const int line = from.first == to.first ? from.first : from.second;
        const bool oldTown = std::min(from.first, from.second) >= 2 && std::max(to.first, to.second) <= 4 && line != 4;
        const QString type = line % 6 == 4 ? "Four-lane" : oldTown ? "Cobbles" : "Street";
        const NodeId end = gridNode(to);
        m_streets.append(addRoad(gridNode(from), end, type));
    }

    void addRing(int ring)
    {
        for (int along = 0; along < ring; ++along) {
            // Further out some cross streets are left out, which makes T crossings.
            const auto kept = [&] {
                return ring <= coreRings + 1 || along == 0 || along % 6 == 4 || m_dice.below(8) > 0;
            };
            if (kept())
                addStreet({ring - 1, along}, {ring, along});
            if (kept())
                addStreet({along, ring - 1}, {along, ring});
            addStreet({ring, along}, {ring, along + 1});
            addStreet({along, ring}, {along + 1, ring});
        }
    }

    void addOutskirts()
    {
        m_diagonal = addRoad(gridNode({0, 0}), gridNode({1, 1}), "Street");

        // A country road leaves to the south, forks both ways round a hill, and comes back in.
        const Corner sweeping{CurveKind::Eased, 70};
        const NodeId fork = addNode({90, -90});
        const NodeId west = addNode(m_hillRoad[0].at, m_hillRoad[0].z, sweeping);
        const NodeId hill = addNode(m_hillRoad[1].at, m_hillRoad[1].z, sweeping);
        const NodeId east = addNode(m_hillRoad[2].at, m_hillRoad[2].z, sweeping);
        const NodeId merge = addNode({270, -70});
        const NodeId shortCut = addNode({170, -170}, 0, {CurveKind::Eased, 45});
        addRoad(gridNode({1, 0}), fork, "Two-lane");
        m_out = {{addRoad(fork, west, "Two-lane")},
                 {addRoad(west, hill, "Two-lane")},
                 {addRoad(hill, east, "Two-lane")},
                 {addRoad(east, merge, "Two-lane")}};
        m_shortCut = {{addRoad(fork, shortCut, "Two-lane")}, {addRoad(shortCut, merge, "Two-lane")}};
        addRoad(merge, gridNode({3, 0}), "Two-lane");

        // A gravel lane to the west with SAGE's corners, and a track that fades onto it.
        const NodeId broad = addNode({-90, 180});
        const NodeId tight = addNode({-90, 60});
        addRoad(gridNode({0, 2}), broad, "Gravel");
        flag(addRoad(broad, tight, "Gravel"), [](Road& road) { road.end.tight = true; });
        flag(addRoad(tight, addNode({-150, 60}), "Gravel"), [](Road& road) { road.start.tight = road.end.cap = true; });
        flag(addLoneRoad({-45, 182}, {-70, 250}, "Dirt"), [](Road& road) { road.start.cap = road.end.cap = true; });
        addLoneRoad({-55, 110}, {-35, 110}, "Helipad");

        const RoadId bridge = addLoneRoad({20, -45}, {200, -45}, "Two-lane");
        flag(bridge, [](Road& road) { road.bridge = true; });
        for (const double distance : {58, 82})
            m_document.add(ProfilePoint{{}, Quantity::Height, {bridge, RoadEnd::Start, distance}, 6.5});
    }

    void flag(RoadId road, const auto& set) { m_document.change(road, set); }

    void addStage()
    {
        const auto way = [&](NodeId from, NodeId to) { return *shortestRoute(m_document, from, to); };
        Route route = way(gridNode({0, 2}), gridNode({0, 0})) + Route{{m_diagonal}};
        route += way(gridNode({1, 1}), m_document.startOf(m_out.front())) + m_out;
        route += way(m_document.endOf(m_out.back()), gridNode({3, 2})) + way(gridNode({3, 2}), gridNode({0, 2}));
        m_document.change(m_document.all<Stage>().begin()->id, [&](Stage& stage) {
            stage.name = QStringLiteral("Town");
            stage.route = route;
            stage.branches = {m_shortCut};
        });
    }

    int m_roadCount;
    Dice m_dice;
    Document m_document;
    std::array<Vec3, 3> m_hillRoad;
    std::map<Cell, NodeId> m_grid;
    QList<RoadId> m_streets;
    RoadId m_diagonal;
    Route m_out;
    Route m_shortCut;
};

} // namespace

Document generateTown(int roadCount, std::uint64_t seed)
{
    return TownPlanner(roadCount, seed).plan();
}

} // namespace chicane
