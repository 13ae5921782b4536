#include "core/formats/routes/street_map.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/edit/spans.h"
#include "core/formats/fitting/road_laying.h"
#include "core/formats/routes/street_plan.h"
#include "core/model/span_presets.h"

#include <numeric>

namespace chicane {
namespace {

/// Low and narrow enough for a street to pass over or beside it.
Span streetTunnel()
{
    Span tunnel = bundledSpan("Tunnel").span;
    tunnel.gap = 1;
    tunnel.height = 4.5;
    tunnel.portal = {}; // Its hill would bury the streets above.
    return tunnel;
}

void addTunnels(Document& document, const StreetPlan& plan, size_t street, const LaidLine& laid)
{
    Route covered;
    for (qsizetype leg = 0; leg <= laid.route.size(); ++leg) {
        if (leg < laid.route.size() && plan.buildAt({street, laid.middleOf(leg)}).tunnel) {
            covered.append(laid.route[leg]);
        } else if (!covered.isEmpty()) {
            Span tunnel = streetTunnel();
            tunnel.extent = {covered, startOf(covered.front()), startOf(covered.back().turned())};
            document.add(tunnel);
            covered.clear();
        }
    }
}

void addHeights(Document& document, const StreetPlan& plan, const std::vector<LaidLine>& streets)
{
    Surveyor surveyor(document);
    // At a free end, the first piece of a centre line has no length.
    const auto levelFrom = [&](Leg leg) { return surveyor.centreLine(leg.road).curves[leg.reversed ? 2 : 0].length; };
    std::vector<std::array<double, 2>> levelEnds(streets.size());
    for (size_t street = 0; street < streets.size(); ++street) {
        if (const Route& route = streets[street].route; !plan.street(street).ring)
            levelEnds[street] = {levelFrom(route.front()), levelFrom(route.back().turned())};
    }
    const std::vector<std::optional<LineProfile>> heights = plan.heights(levelEnds);
    for (size_t street = 0; street < streets.size(); ++street) {
        if (heights[street])
            layProfile(document, surveyor, streets[street], Quantity::Height, *heights[street]);
    }
}

/// The nodes and roads of all the streets, in a document of their own.
class StreetLayout {
public:
    Document document;
    std::vector<LaidLine> streets;

    explicit StreetLayout(Document types) : document(std::move(types)) {}

    void add(const StreetPlan& plan, std::vector<FittedCorner> corners)
    {
        const size_t index = streets.size();
        const Street& street = plan.street(index);
        std::array<NodeId, 2> ends;
        if (!street.ring)
            ends = {endNode(street.nodes.front(), corners.front()), endNode(street.nodes.back(), corners.back())};
        // Of two roads between the same nodes, only one would be drawn.
        if (!street.ring && corners.size() == 2 && !m_joined.insert(std::minmax(ends[0], ends[1])).second)
            corners.insert(corners.begin() + 1,
                           {(corners[0].position + corners[1].position) / 2, 0, corners[1].along / 2});

        const auto addRoad = [&](NodeId from, NodeId to, double along) {
            const WayBuild build = plan.buildAt({index, along});
            Road road{.id = {}, .from = from, .to = to, .type = build.type, .bridge = build.bridge};
            if (build.backwards)
                std::swap(road.from, road.to);
            road.properties = propertiesOf(plan.wayAt({index, along}));
            return Leg{document.add(road), build.backwards};
        };
        streets.push_back(layCorners(document, plan.line(index), corners, addRoad, ends));
    }

    /// An atlas piece swings its arms round to its own angles. A patch, which a node with a width gets, does not.
    void patchCrossingAt(OsmId source)
    {
        const NodeId id = m_endNodes[source];
        if (const std::optional<Junction> junction = id ? junctionAt(document, id) : std::nullopt;
            junction && junction->piece)
            document.change(id, [&](Node& node) { node.width = document[junction->type].drawnWidth(); });
    }

private:
    NodeId endNode(OsmId source, const FittedCorner& corner)
    {
        NodeId& id = m_endNodes[source];
        if (!id) {
            Node node;
            node.position = corner.position;
            id = document.add(node);
        }
        return id;
    }

    std::unordered_map<OsmId, NodeId> m_endNodes;
    std::set<std::pair<NodeId, NodeId>> m_joined;
};

/// Fits the streets one by one, and again where the crossings between them then take them off their course.
class StreetFitter {
public:
    StreetFitter(const StreetPlan& plan, Document types)
        : m_plan(plan), m_types(std::move(types)), m_corners(plan.size()), m_misses(plan.size()), m_toFit(plan.size())
    {
        std::iota(m_toFit.begin(), m_toFit.end(), 0);
    }

    Result<StreetLayout> fit(const Progress& progress)
    {
        constexpr int mostRounds = 4;
        constexpr double firstShare = 0.6;
        constexpr double roundShare = (1 - firstShare) / mostRounds;
        for (int round = 0;; ++round) {
            const double share = firstShare + round * roundShare;
            StreetLayout layout(m_types);
            const Status done =
                fitAgain(progress.step(round == 0 ? 0 : share, share))
                    .and_then([&] { return layOut(layout, progress.step(share, share + roundShare / 2)); })
                    .and_then(
                        [&] { return findMisses(layout, progress.step(share + roundShare / 2, share + roundShare)); });
            if (!done)
                return failure(done.error());
            if (m_toFit.empty() || round + 1 == mostRounds)
                return layout;
        }
    }

    double largestDeviation() const { return m_largestDeviation; }

private:
    Status fitAgain(const Progress& progress)
    {
        std::atomic<qsizetype> done = 0;
        parallelFor(int(m_toFit.size()), [&](int task) {
            const size_t street = m_toFit[size_t(task)];
            if (progress.report(done++, std::ssize(m_toFit)))
                m_corners[street] = m_plan.fit(street, m_misses[street] > 0);
        });
        return progress.report(1);
    }

    Status layOut(StreetLayout& layout, const Progress& progress) const
    {
        for (const std::vector<FittedCorner>& corners : m_corners) {
            if (Status go = progress.report(std::ssize(layout.streets), std::ssize(m_corners)); !go)
                return go;
            layout.add(m_plan, corners);
        }
        for (size_t street = 0; street < m_plan.size(); ++street) {
            if (m_misses[street] > 1) {
                layout.patchCrossingAt(m_plan.street(street).nodes.front());
                layout.patchCrossingAt(m_plan.street(street).nodes.back());
            }
        }
        return {};
    }

    Status findMisses(const StreetLayout& layout, const Progress& progress)
    {
        Surveyor surveyor(layout.document);
        m_toFit.clear();
        m_largestDeviation = 0;
        for (size_t street = 0; street < m_plan.size(); ++street) {
            if (Status go = progress.report(qsizetype(street), std::ssize(m_corners)); !go)
                return go;
            const double deviation = deviationOf(surveyor, layout.streets[street], m_plan.line(street));
            m_largestDeviation = std::max(m_largestDeviation, deviation);
            if (deviation > m_plan.tolerance(street) && ++m_misses[street] <= 2)
                m_toFit.push_back(street);
        }
        return {};
    }

    const StreetPlan& m_plan;
    Document m_types;
    std::vector<std::vector<FittedCorner>> m_corners;
    std::vector<int> m_misses; ///< After one, a street is fitted warily. After two, its crossings are patches.
    std::vector<size_t> m_toFit;
    double m_largestDeviation = 0;
};

} // namespace

Status addStreets(Import& import, const OsmWays& map, const std::vector<Street>& streets,
                  std::optional<double> tolerance, const Progress& progress)
{
    constexpr double mostKilometres = 200'000;
    StreetPlan plan(import.document, map, streets, tolerance);
    double length = 0;
    for (size_t street = 0; street < plan.size(); ++street) {
        import.sourceLines.push_back(plan.line(street).points());
        length += plan.line(street).length();
    }
    if (length > mostKilometres * 1000)
        return failure(Text::tr("the lines are longer than the limit of %1 km").arg(mostKilometres));
    plan.findOverpasses();

    StreetFitter fitter(plan, import.document);
    return fitter.fit(progress).map([&](const StreetLayout& layout) {
        import.document = layout.document;
        import.largestDeviation = fitter.largestDeviation();
        addHeights(import.document, plan, layout.streets);
        for (size_t street = 0; street < plan.size(); ++street)
            addTunnels(import.document, plan, street, layout.streets[street]);
    });
}

} // namespace chicane
