#include "core/drive/course.h"

#include "core/model/catalogue.h"
#include "core/stage/race.h"

namespace chicane {
namespace {

std::array<Course::Lanes, 2> lanesOf(const RoadType& type, bool reversed, bool keepsLeft)
{
    QList<LaneDirection> lanes = type.lanes;
    if (lanes.isEmpty())
        return {Course::Lanes{0}, {}};
    if (reversed)
        std::reverse(lanes.begin(), lanes.end());
    const double mirror = keepsLeft ? -1 : 1;
    std::array<Course::Lanes, 2> centres;
    for (qsizetype lane = 0; lane < lanes.size(); ++lane) {
        const bool along = (lanes[lane] == LaneDirection::Forward) != reversed;
        const double centre = mirror * ((double(lane) + 0.5) / double(lanes.size()) - 0.5);
        Course::Lanes& own = centres[along ? 0 : 1];
        own.insert(along ? own.cbegin() : own.cend(), centre);
    }
    return centres;
}

} // namespace

Vec2 halfSizeOf(const ObjectType& type)
{
    constexpr double usualWidth = 1.8;
    return Vec2{type.collisionWidth > 0 ? type.collisionWidth : usualWidth, type.vehicle.value_or(Vehicle()).length} /
           2;
}

Handling handlingOn(const Document& document, StageId stage)
{
    return playerVehicle(document, stage).vehicle.value_or(Vehicle()).handling;
}

bool fitsWithin(Range open, double offset)
{
    constexpr double halfWidth = 1.25;
    return offset - halfWidth >= open.min && offset + halfWidth <= open.max;
}

Course::Course(const Network& network, StagePath path)
    : m_network(&network), m_path(std::move(path)),
      m_playerHalfSize(halfSizeOf(playerVehicle(document(), m_path.stage()))),
      m_handling(handlingOn(document(), m_path.stage())), m_race{0, m_path.length()}
{
    for (const Stretch& stretch : m_path.stretches())
        m_sections.push_back(
            {lanesOf(document()[stretch.shape->type], stretch.reversed, stage().traffic.keepsLeft), {}});

    const std::vector<SpanOnStage> spans = spansOn(network, m_path);
    m_race = raceOn(document(), m_path, spans);
    for (const SpanOnStage& met : spans) {
        const SpanKind kind = met.span->kind;
        if (kind == SpanKind::ClosedLane)
            addClosure(met);
        else if (kind == SpanKind::Barrier || kind == SpanKind::Tunnel || isWater(kind))
            m_walls.push_back(met);
        else if (kind == SpanKind::Checkpoint)
            m_checkpoints.push_back(met.distances.min);
    }
}

void Course::addClosure(const SpanOnStage& closed)
{
    Closure& closure = m_closures.emplace_back(Closure{closed});
    const double middle = m_path.within((closed.distances.min + closed.distances.max) / 2);
    const double width = m_path.stretchAt(middle).widthAt(middle);
    for (const int direction : {1, -1}) {
        const Lanes& lanes = lanesAt(middle, direction);
        const auto isOpen = [&](double centre) { return fitsWithin(openPast(closure), centre * width); };
        closure.shuttles = closure.shuttles || (!lanes.isEmpty() && std::none_of(lanes.begin(), lanes.end(), isOpen));
    }
}

const Course::Lanes& Course::lanesAt(double distance, int direction) const
{
    return sectionOf(m_path.stretchAt(m_path.within(distance))).lanes[direction > 0 ? 0 : 1];
}

Range Course::openPast(const Closure& closure) const
{
    const double middle = m_path.within((closure.at.distances.min + closure.at.distances.max) / 2);
    const double half = m_path.stretchAt(middle).widthAt(middle) / 2;
    const auto edge = [&](double side) { return side * (half - (closure.at.isOn(side) ? closure.at.span->width : 0)); };
    return {edge(-1), edge(1)};
}

Range Course::roomAt(double distance) const
{
    constexpr double strayLimit = 15;
    distance = m_path.within(distance);
    const Stretch& stretch = m_path.stretchAt(distance);
    std::array<double, 2> fromEdge{strayLimit, strayLimit};
    for (const SpanOnStage& wall : m_walls) {
        const double into = wall.into(m_path, distance);
        if (into < 0 || into > wall.distances.size())
            continue;
        double gap = wall.span->gap;
        if (isWater(wall.span->kind))
            gap = waterAcross(*wall.span, {{}, {}, {0, wall.distances.size()}, false, 0, wall.distances.size()}, into)
                      .min;
        for (const size_t side : {0U, 1U})
            fromEdge[side] = wall.isOn(side == 0 ? -1 : 1) ? std::min(fromEdge[side], gap) : fromEdge[side];
    }
    const double half = stretch.widthAt(distance) / 2;
    return {-half - fromEdge[0], half + fromEdge[1]};
}

const std::vector<Obstacle>& Course::obstaclesOn(const Stretch& stretch) const
{
    std::optional<std::vector<Obstacle>>& obstacles = sectionOf(stretch).obstacles;
    if (obstacles)
        return *obstacles;
    constexpr double tallestThatGives = 1.05;
    constexpr double highestCar = 1.5;
    obstacles.emplace();
    forEachPropBeside(*m_network, m_path, {{&stretch}}, [&](const Prop& prop, double distance, double offset) {
        const ObjectType& type = document()[prop.type];
        const double half = prop.collisionWidth(document()) / 2;
        if (half > 0 && prop.lift < highestCar)
            obstacles->push_back({distance, offset,
                                  type.block ? type.block->depth * prop.scale / 2 : std::min(half, 0.5), half,
                                  type.height * prop.scale <= tallestThatGives});
    });
    std::sort(obstacles->begin(), obstacles->end(), [](const Obstacle& a, const Obstacle& b) {
        return std::tie(a.distance, a.offset) < std::tie(b.distance, b.offset);
    });
    return *obstacles;
}

QVarLengthArray<Obstacle, 32> Course::obstaclesWithin(Range distances) const
{
    QVarLengthArray<Obstacle, 32> near;
    for (const Pass& pass : passesOver(m_path, distances)) {
        const std::vector<Obstacle>& all = obstaclesOn(*pass.stretch);
        const Range onLap{distances.min - pass.lapStart, distances.max - pass.lapStart};
        auto obstacle = std::partition_point(all.begin(), all.end(),
                                             [&](const Obstacle& other) { return other.distance < onLap.min; });
        for (; obstacle != all.end() && obstacle->distance <= onLap.max; ++obstacle)
            near.emplace_back(*obstacle).distance += pass.lapStart;
    }
    return near;
}

} // namespace chicane
