#include "core/formats/sage/map_terrain.h"

#include "core/base/text.h"
#include "core/formats/sage/blank_map.h"
#include "core/network/sage_units.h"

namespace chicane::sage {
namespace {

constexpr int newMapBorder = 30;
constexpr double marginMetres = 25;

/// The project's heights in metres, at a map's samples.
class LandSampler {
public:
    LandSampler(const Network& network, MapDraft& draft)
        : m_network(network), m_draft(draft), m_grid(draft.map.heights), m_metres(m_grid.samples.size())
    {
    }

    Status sampleGround(const Progress& progress)
    {
        const std::optional<Terrain>& terrain = m_network.document().settings().terrain;
        const HeightGrid own = terrain ? toSage(*terrain) : HeightGrid();
        for (qsizetype i = 0; i < m_metres.size(); ++i) {
            if (Status going = i % m_grid.columns == 0 ? progress.report(i, m_metres.size()) : Status(); !going)
                return going;
            m_metres[i] = float(terrain ? own.heightAt(toSage(placeOf(i))) / sageUnitsPerMetre
                                        : m_network.ground().heightAt(placeOf(i)));
        }
        return {};
    }

    /// SAGE drapes roads, so the land under each must have its height.
    Status raiseToRoads(const Progress& progress)
    {
        QList<float> gaps(m_metres.size(), std::numeric_limits<float>::infinity());
        const Table<Road>& roads = m_network.document().all<Road>();
        qsizetype done = 0;
        for (const Road& road : roads) {
            if (Status going = progress.report(done++, roads.size()); !going)
                return going;
            const RoadShape& shape = *m_network.shape(road.id);
            const int steps = shape.drawn && !shape.bridge ? int(shape.line.length() / (Terrain::spacing / 2)) + 2 : 0;
            for (int step = 0; step < steps; ++step)
                levelAround(shape, shape.line.length() * step / (steps - 1), gaps);
        }
        return {};
    }

    /// How far to lift all, so that it fits a map's range as well as it can.
    double liftToFit() const
    {
        const auto [lowest, highest] = std::minmax_element(m_metres.begin(), m_metres.end());
        const double spare = std::max(0.0, m_grid.highestSample() * step() - (*highest - *lowest));
        const bool hasTerrain = m_network.document().settings().terrain.has_value();
        return std::clamp(hasTerrain ? *lowest : blankMapSample * step(), 0.0, spare) - *lowest;
    }

    void store(double lift)
    {
        for (qsizetype i = 0; i < m_metres.size(); ++i) {
            const double sample = std::round((m_metres[i] + lift) / step());
            m_grid.samples[i] = quint16(std::clamp<double>(sample, 0, m_grid.highestSample()));
            m_draft.clipped += m_grid.samples[i] == sample ? 0 : 1;
        }
    }

private:
    double step() const { return m_grid.step() / sageUnitsPerMetre; }
    Vec2 placeOf(qsizetype sample) const { return fromSage(m_grid.positionOf(sample)) - m_draft.shift; }

    void levelAround(const RoadShape& road, double distance, QList<float>& gaps)
    {
        const Vec2 centre = road.line.poseAt(distance).position;
        const auto height = float(road.height.valueAt(distance));
        const double reach = road.width.valueAt(distance) / 2 + 1.5 * Terrain::spacing;
        const Bounds cells = Bounds::around((centre - placeOf(0)) / Terrain::spacing, reach / Terrain::spacing);
        for (int row = std::max(0, int(cells.min.y)); row <= std::min(m_grid.rows - 1, int(cells.max.y)); ++row) {
            const int last = std::min(m_grid.columns - 1, int(cells.max.x));
            for (int column = std::max(0, int(cells.min.x)); column <= last; ++column) {
                const qsizetype sample = qsizetype(row) * m_grid.columns + column;
                if (const auto gap = float(norm(placeOf(sample) - centre)); gap <= reach && gap < gaps[sample]) {
                    gaps[sample] = gap;
                    m_metres[sample] = height;
                }
            }
        }
    }

    const Network& m_network;
    MapDraft& m_draft;
    HeightMap& m_grid;
    QList<float> m_metres;
};

/// What a new map's playable area covers of the plan. Its corner lies on any height grid's cells.
Bounds playableAreaFor(const Network& network)
{
    Bounds area = (network.bounds().empty() ? Bounds::around({}, 100) : network.bounds()).grown(marginMetres);
    Vec2 anchor;
    if (const std::optional<Terrain>& terrain = network.document().settings().terrain) {
        const HeightGrid grid = toSage(*terrain);
        anchor = terrain->origin;
        area.include(anchor).include(anchor + Vec2{grid.columns - 1.0, grid.rows - 1.0} * Terrain::spacing);
    }
    constexpr double step = 4 * Terrain::spacing;
    const Vec2 steps = (area.min - anchor) / step;
    area.min = anchor + Vec2{std::floor(steps.x), std::floor(steps.y)} * step;
    return area;
}

Result<MapDraft> newDraft(const Network& network, const Progress& progress)
{
    const Bounds area = playableAreaFor(network);
    constexpr double longestSide = (HeightMap::largestSide - 2 * newMapBorder) * Terrain::spacing;
    if (std::max(area.size().x, area.size().y) > longestSide)
        return failure(
            Text::tr("the project covers %1 by %2 m, and a map is limited to %3 m a side")
                .arg(roundedNumber(area.size().x, 0), roundedNumber(area.size().y, 0), roundedNumber(longestSide, 0)));
    const auto samplesFor = [](double metres) { return int(std::ceil(metres / Terrain::spacing)) + 2 * newMapBorder; };
    MapDraft draft{blankMap(samplesFor(area.size().x), samplesFor(area.size().y), newMapBorder,
                            network.document().settings().credit),
                   -area.min};

    LandSampler land(network, draft);
    Status status = land.sampleGround(progress.step(0, 0.8));
    if (status && !network.document().settings().terrain)
        status = land.raiseToRoads(progress.step(0.8, 1));
    return status.map([&] {
        land.store(land.liftToFit());
        return std::move(draft);
    });
}

} // namespace

Terrain terrainOf(const HeightMap& heights)
{
    Terrain terrain{fromSage(heights.positionOf(0)), double(heights.columns), {}};
    terrain.heights.reserve(heights.samples.size());
    for (const quint16 sample : heights.samples)
        terrain.heights.append(float(sample * heights.step() / sageUnitsPerMetre));
    return terrain;
}

Result<MapDraft> draftWithLand(const Network& network, const Progress& progress)
{
    const Settings& settings = network.document().settings();
    if (settings.sourceMap.isEmpty())
        return newDraft(network, progress);
    Result<MapFile> source = MapFile::read(settings.sourceMap);
    if (!source)
        return failure(Text::tr("the map kept in the project cannot be read: %1").arg(source.error().message));
    MapDraft draft{std::move(*source)};
    if (!settings.terrain)
        return draft;

    // The ground textures fix the map's size, so any other grid is sampled at the map's own.
    const HeightMap& heights = draft.map.heights;
    draft.onOtherGrid = settings.terrain->origin != fromSage(heights.positionOf(0)) ||
                        settings.terrain->columns != heights.columns ||
                        settings.terrain->heights.size() != heights.samples.size();
    LandSampler land(network, draft);
    return land.sampleGround(progress).map([&] {
        land.store(0);
        return std::move(draft);
    });
}

} // namespace chicane::sage
