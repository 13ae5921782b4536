#include "core/formats/fitting/line_fit.h"

#include "core/formats/fitting/arc_piece.h"
#include "core/formats/fitting/fit_window.h"
#include "core/geometry/pose.h"
#include "core/model/limits.h"

// The fit starts as a thinned polyline with small arcs, which keeps to the tolerances. Two corners at a time are then
// made one, wherever moving their neighbours brings the road back within them. So every stage is a valid answer, and
// each try looks at a few corners only.

namespace chicane {
namespace {

/// The cosine of 130°. A sharper corner would lie far from its arc, where it is awkward to drag.
constexpr double sharpestCorner = -0.64;

constexpr double centimetre = 0.01;

/// Rounded down, so that arcs that touch do not overlap. At a sharp corner a little radius moves the arc a long way.
double storedRadiusOf(const ArcPiece& arc)
{
    const double step = dot(arc.startDirection, arc.endDirection) < sharpestCorner ? 1e-6 : centimetre;
    const double radius = arc.curvature == 0 ? 0 : limits::cornerSize.clamp(1 / std::abs(arc.curvature));
    return roundTo(std::floor(radius / step) * step, step);
}

/// The samples that are corners to begin with, using half of each tolerance.
std::vector<qsizetype> firstCorners(const FitSamples& samples, bool closed)
{
    const qsizetype last = closed ? samples.size() : samples.size() - 1;
    const auto strayOf = [&](size_t from, size_t to, size_t index) {
        const Vec2 a = samples[qsizetype(from)].position;
        const Vec2 b = samples[qsizetype(to)].position;
        const FitSample sample = samples[qsizetype(index)];
        return 2 * norm(sample.position - mix(a, b, nearestFraction(a, b, sample.position))) / sample.allowed;
    };
    std::vector<qsizetype> corners{0};
    for (qsizetype index = 1; index <= last; ++index) {
        if (index != last && !samples[index].pinned && !(closed && (index == last / 3 || index == 2 * last / 3)))
            continue;
        for (const size_t kept : keptBetween(size_t(corners.back()), size_t(index), strayOf))
            corners.push_back(qsizetype(kept));
        corners.push_back(index);
    }
    if (closed)
        corners.pop_back();
    return corners;
}

/// One corner in place of the second and third of these four.
DraftCorner mergedCorner(const std::array<DraftCorner, 4>& row)
{
    const auto& [before, first, second, after] = row;
    const Vec2 in = unit(first.position - before.position);
    const Vec2 across = unit(second.position - first.position);
    const Vec2 out = unit(after.position - second.position);
    const bool keepsFirst = first.pinned || (!second.pinned && dot(in, across) < dot(across, out));
    DraftCorner merged = keepsFirst ? first : second;
    const bool oneBend = cross(in, across) * cross(across, out) > 0 && cross(in, across) * cross(in, out) > 0;
    if (oneBend && !merged.pinned) {
        merged.position = first.position + in * (cross(second.position - first.position, out) / cross(in, out));
        merged.tangent = (norm(merged.position - first.position) + first.tangent +
                          norm(merged.position - second.position) + second.tangent) /
                         2;
    }
    return merged;
}

class LineFitter {
public:
    explicit LineFitter(const LineToFit& source) : m_samples(source), m_closed(source.line.closed())
    {
        const std::vector<qsizetype> indices = firstCorners(m_samples, m_closed);
        m_count = indices.size();
        for (size_t i = 0; i < m_count; ++i) {
            const FitSample sample = m_samples[indices[i]];
            DraftCorner corner{.position = sample.position, .pinned = sample.pinned};
            corner.isEnd = !m_closed && (i == 0 || i + 1 == m_count);
            corner.lead = corner.isEnd ? source.leads[i == 0 ? 0 : 1] : 0;
            m_links.push_back({corner, (i + m_count - 1) % m_count, (i + 1) % m_count});
        }
        roundFirstCorners(indices);
    }

    Status mergeCorners(const Progress& progress)
    {
        double share = 0;
        for (std::vector<size_t> legs = legsToTry(); !legs.empty(); legs = legsToTry()) {
            const Progress round = progress.step(share, (share + 1) / 2);
            share = (share + 1) / 2;
            std::vector<bool> merged(m_links.size());
            for (size_t i = 0; i < legs.size(); ++i) {
                if (Status go = round.report(qsizetype(i), std::ssize(legs)); !go)
                    return go;
                // One corner that took in a whole long curve in one round would measure its samples over and over.
                const size_t next = m_links[legs[i]].next;
                if (!merged[legs[i]] && !merged[next] && tryMerging(legs[i]))
                    merged[legs[i]] = merged[next] = true;
            }
        }
        return {};
    }

    Status polish(const Progress& progress)
    {
        for (size_t link = 0; link < m_links.size(); ++link) {
            if (Status go = progress.report(qsizetype(link), std::ssize(m_links)); !go)
                return go;
            if (m_links[link].removed || m_links[link].corner.isEnd)
                continue;
            const Links links = around({link});
            const FitWindow window = windowOf(links);
            if (const auto better = refitted(window, m_samples, FitGoal::Best, sharpestFor(window)))
                store(links, *better);
        }
        return {};
    }

    std::vector<FittedCorner> corners() const
    {

        const auto placeOf = [&](size_t link) { return roundTo(cornerOf(link).position, centimetre); };
        std::vector<FittedCorner> corners;
        std::optional<qsizetype> sample;
        for (size_t index = 0; index < m_links.size(); ++index) {
            const auto& [corner, previous, next, removed, worthTrying] = m_links[index];
            if (removed)
                continue;
            const qsizetype arcStart = sample.value_or(corner.firstSample) + corner.onStraight;
            sample = arcStart + corner.onArc;
            const Vec2 place = placeOf(index);
            if (corner.isEnd) {
                corners.push_back({place, 0, m_samples[corners.empty() ? 0 : m_samples.size() - 1].along});
                continue;
            }
            const ArcPiece arc =
                ArcPiece::inCorner(place, unit(place - placeOf(previous)), unit(placeOf(next) - place), corner.tangent);

            const double along = m_samples.nearestTo(arc.middle(), arcStart - 1, *sample).along;
            corners.push_back(
                {place, storedRadiusOf(arc), corners.empty() ? along : std::max(along, corners.back().along)});
        }
        return corners;
    }

private:
    struct Link {
        DraftCorner corner;
        size_t previous = 0;
        size_t next = 0;
        bool removed = false;
        bool worthTrying = true; ///< The road near the leg after it has changed since that leg was last tried.
    };

    using Links = QVarLengthArray<size_t, 8>;

    const DraftCorner& cornerOf(size_t link) const { return m_links[link].corner; }
    static double sharpestFor(const FitWindow& window) { return std::min(sharpestCorner, sharpestTurn(window) - 1e-9); }

    /// Gives each corner an arc that uses most of the other half of the tolerance, and its samples.
    void roundFirstCorners(const std::vector<qsizetype>& indices)
    {
        std::vector<qsizetype> arcStarts;
        std::vector<qsizetype> arcEnds;
        for (size_t i = 0; i < m_count; ++i) {
            DraftCorner& corner = m_links[i].corner;
            const FitSample sample = m_samples[indices[i]];
            qsizetype first = indices[i] + (corner.isEnd && i > 0 ? 1 : 0);
            qsizetype end = first;
            if (!corner.isEnd) {
                const Vec2 in = corner.position - cornerOf(m_links[i].previous).position;
                const Vec2 out = cornerOf(m_links[i].next).position - corner.position;
                const double bulge = std::tan(std::abs(turnBetween(in, out)) / 4);
                corner.tangent = std::max(1e-4, std::min({0.4 * sample.allowed / bulge, norm(in) / 4, norm(out) / 4}));
                const auto isOnArc = [&](qsizetype index) {
                    return norm(m_samples[index].position - corner.position) < corner.tangent;
                };
                const qsizetype earliest = i > 0 ? arcEnds.back() : indices.back() + 1 - m_samples.size();
                const qsizetype latest = i + 1 < m_count ? indices[i + 1] : m_samples.size() + arcStarts.front();
                for (; first > earliest && isOnArc(first - 1);)
                    --first;
                for (++end; end < latest && isOnArc(end);)
                    ++end;
            }
            arcStarts.push_back(first);
            arcEnds.push_back(end);
        }
        for (size_t i = 0; i < m_count; ++i) {
            DraftCorner& corner = m_links[i].corner;
            const qsizetype lapBefore = m_closed ? arcEnds.back() - m_samples.size() : 0;
            corner.firstSample = i > 0 ? arcEnds[i - 1] : lapBefore;
            corner.onStraight = arcStarts[i] - corner.firstSample;
            corner.onArc = arcEnds[i] - arcStarts[i];
        }
    }

    /// By the corners that they start from, with those that matter least to the shape first.
    std::vector<size_t> legsToTry()
    {
        std::vector<std::pair<double, size_t>> legs;
        const auto turnAt = [&](size_t link) {
            const auto& [corner, previous, next, removed, worthTrying] = m_links[link];
            return corner.isEnd ? pi
                                : std::abs(turnBetween(corner.position - cornerOf(previous).position,
                                                       cornerOf(next).position - corner.position));
        };
        for (size_t link = 0; link < m_links.size(); ++link) {
            const size_t next = m_links[link].next;
            if (!m_links[link].removed && m_links[link].worthTrying && (m_closed || next != 0))
                legs.emplace_back(std::min(turnAt(link), turnAt(next)) *
                                      norm(cornerOf(next).position - cornerOf(link).position),
                                  link);
        }
        std::sort(legs.begin(), legs.end());
        std::vector<size_t> links(legs.size());
        std::transform(legs.begin(), legs.end(), links.begin(), [](const auto& leg) { return leg.second; });
        return links;
    }

    /// With up to three more on each side. Round a small loop the first and the last may be the same.
    Links around(Links links) const
    {
        const auto hasRoom = [&] { return size_t(links.size()) <= m_count; };
        for (int i = 0; i < 3; ++i) {
            if (hasRoom() && !cornerOf(links.front()).isEnd)
                links.insert(links.cbegin(), m_links[links.front()].previous);
            if (hasRoom() && !cornerOf(links.back()).isEnd)
                links.append(m_links[links.back()].next);
        }
        return links;
    }

    FitWindow windowOf(const Links& links) const
    {
        FitWindow window;
        for (const size_t link : links)
            window.append(cornerOf(link));
        return window;
    }

    void store(const Links& links, const FitWindow& window)
    {
        for (qsizetype i = 1; i < links.size(); ++i)
            m_links[links[i]].corner = window[i];
    }

    bool tryMerging(size_t first)
    {
        constexpr size_t fewestInALoop = 4;
        m_links[first].worthTrying = false;
        const size_t second = m_links[first].next;
        const auto stays = [&](size_t link) { return cornerOf(link).pinned || cornerOf(link).isEnd; };
        if ((stays(first) && stays(second)) || (m_closed && m_count <= fewestInALoop))
            return false;

        Links links = around({first, second});
        FitWindow window = windowOf(links);
        const double sharpest = sharpestFor(window);
        const qsizetype at = links.indexOf(first);
        const qsizetype gone = window[at + 1].isEnd ? at : at + 1;
        if (!window[at].isEnd && !window[at + 1].isEnd) {
            const DraftCorner merged = mergedCorner({window[at - 1], window[at], window[at + 1], window[at + 2]});
            window[at].position = merged.position;
            window[at].tangent = merged.tangent;
            window[at].pinned = merged.pinned;
        }
        window[gone + 1].firstSample = window[gone].firstSample;
        window[gone + 1].onStraight += window[gone].onStraight + window[gone].onArc;
        const size_t removed = links[gone];
        window.remove(gone);
        links.remove(gone);
        makeRoom(window);
        const std::optional<FitWindow> fits = refitted(window, m_samples, FitGoal::AnyThatFits, sharpest);
        if (!fits)
            return false;

        store(links, *fits);
        m_links[removed].removed = true;
        m_links[links[gone - 1]].next = links[gone];
        m_links[links[gone]].previous = links[gone - 1];
        --m_count;
        for (qsizetype i = std::max<qsizetype>(0, gone - 3); i <= std::min(gone, links.size() - 1); ++i)
            m_links[links[i]].worthTrying = true;
        return true;
    }

    FitSamples m_samples;
    bool m_closed;
    std::vector<Link> m_links;
    size_t m_count = 0;
};

void startBeforeFirstPoint(std::vector<FittedCorner>& corners, double lap)
{
    for (FittedCorner& corner : corners)
        corner.along -= std::floor(corner.along / lap) * lap;
    const auto wrap = std::is_sorted_until(
        corners.begin(), corners.end(), [](const FittedCorner& a, const FittedCorner& b) { return a.along < b.along; });
    std::rotate(corners.begin(), wrap - 1, corners.end());
    corners.front().along -= lap;
}

} // namespace

Result<std::vector<FittedCorner>> fitLine(const LineToFit& source, const Progress& progress)
{
    LineFitter fitter(source);
    return fitter.mergeCorners(progress.step(0, 0.85))
        .and_then([&] { return fitter.polish(progress.step(0.85, 1)); })
        .map([&] {
            std::vector<FittedCorner> corners = fitter.corners();
            if (source.line.closed())
                startBeforeFirstPoint(corners, source.line.length());
            return corners;
        });
}

} // namespace chicane
