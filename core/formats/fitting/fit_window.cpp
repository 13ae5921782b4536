#include "core/formats/fitting/fit_window.h"

#include "core/formats/fitting/arc_piece.h"
#include "core/formats/fitting/least_squares.h"

namespace chicane {
namespace {

constexpr double shortestTangent = 1e-4;
constexpr size_t mostPieces = 13;

/// Straights at the even indices, and the inner corners' arcs between them.
using ArcPieces = QVarLengthArray<ArcPiece, mostPieces>;

double legAfterCorner(const FitWindow& window, qsizetype corner)
{
    return norm(window[corner + 1].position - window[corner].position);
}

ArcPieces piecesOf(const FitWindow& window)
{
    ArcPieces pieces;
    for (qsizetype i = 0; i + 1 < window.size(); ++i) {
        const DraftCorner& from = window[i];
        const DraftCorner& to = window[i + 1];
        const Vec2 ahead = unit(to.position - from.position);
        if (i > 0)
            pieces.append(ArcPiece::inCorner(from.position, pieces.back().endDirection, ahead, from.tangent));
        pieces.append({from.position + ahead * from.tangent, to.position - ahead * to.tangent, ahead, ahead});
    }
    return pieces;
}

/// The least-squares problem of one window. Its unknowns are the logarithms of the tangents, and the positions.
class WindowProblem {
public:
    WindowProblem(const FitWindow& start, const FitSamples& samples) : m_start(start), m_line(samples)
    {
        qsizetype count = start.back().onStraight;
        for (qsizetype i = 1; i + 1 < start.size(); ++i)
            count += start[i].onStraight + start[i].onArc;
        for (qsizetype i = 0; i < count; ++i)
            m_samples.push_back(samples[start[1].firstSample + i]);
        m_tolerance = samples[start[1].firstSample].allowed;

        for (qsizetype i = 1; i + 1 < start.size(); ++i) {
            // Moving a corner would turn the arc of a neighbour that is to stay.
            const bool held = (i == 1 && !start.front().isEnd) || (i + 2 == start.size() && !start.back().isEnd);
            const double widest = std::min(legAfterCorner(start, i - 1), legAfterCorner(start, i));
            m_freedoms.append(
                {!held && !start[i].pinned, std::log(std::max(widest, shortestTangent) / start[i].tangent)});
            m_unknownCount += m_freedoms.back().moves ? 3 : 1;
        }
    }

    size_t unknownCount() const { return m_unknownCount; }

    FitWindow windowAt(const Unknowns& unknowns) const
    {
        FitWindow window = m_start;
        const double* next = unknowns.data();
        for (qsizetype i = 0; i < m_freedoms.size(); ++i) {
            window[i + 1].tangent *= std::exp(*next++);
            if (m_freedoms[i].moves) {
                window[i + 1].position += Vec2{next[0], next[1]} * (stride * m_tolerance);
                next += 2;
            }
        }
        return window;
    }

    /// Gives each sample a piece, in order along the road and at the least cost. Returns the worst stray.
    double match(const FitWindow& window)
    {
        const ArcPieces pieces = piecesOf(window);
        const auto count = size_t(pieces.size());
        std::array<double, mostPieces> costs{};
        m_cameFrom.resize(m_samples.size() * count);
        for (size_t sample = 0; sample < m_samples.size(); ++sample) {
            size_t best = 0;
            double least = costs[0];
            for (size_t piece = 0; piece < count; ++piece) {
                if (costs[piece] < least)
                    least = costs[best = piece];
                const double stray = pieces[qsizetype(piece)].distanceTo(m_samples[sample].position);
                costs[piece] = least + stray * stray;
                m_cameFrom[sample * count + piece] = std::uint8_t(best);
            }
        }
        double worst = 0;
        m_matches.resize(m_samples.size());
        auto piece = std::uint8_t(std::min_element(costs.begin(), costs.begin() + count) - costs.begin());
        for (size_t sample = m_samples.size(); sample-- > 0; piece = m_cameFrom[sample * count + piece]) {
            m_matches[sample] = {piece, pieces[piece].nearestPart(m_samples[sample].position)};
            worst = std::max(worst, std::abs(strayOf(sample, pieces)));
        }
        return worst;
    }

    /// With the samples on the pieces that they were last matched to.
    void residualsAt(const Unknowns& unknowns, std::vector<double>& residuals) const
    {
        constexpr double overlapWeight = 12;
        constexpr double roundnessWeight = 0.4;
        const FitWindow window = windowAt(unknowns);
        const ArcPieces pieces = piecesOf(window);
        residuals.clear();
        // Weighting the far samples more comes nearer to making the worst one least.
        for (size_t sample = 0; sample < m_samples.size(); ++sample) {
            const double stray = strayOf(sample, pieces);
            residuals.push_back(stray * (1 + std::min(std::abs(stray), 1.5)));
        }
        for (qsizetype i = 0; i + 1 < window.size(); ++i) {
            const double leg = std::max(legAfterCorner(window, i), shortestTangent);
            residuals.push_back(overlapWeight *
                                std::max(0.0, (window[i].takes(leg) + window[i + 1].takes(leg)) / leg - 1));
        }
        // Where the samples leave a choice, a wide curve drives better than a tight one.
        const double* next = unknowns.data();
        for (const Freedom& freedom : m_freedoms) {
            residuals.push_back(roundnessWeight * (freedom.widest - *next));
            next += freedom.moves ? 3 : 1;
        }
    }

    /// The window with its samples shared out, if it keeps to the tolerances.
    std::optional<FitWindow> accepted(FitWindow window, double sharpest)
    {
        makeRoom(window);
        if (!endsHaveRoom(window) || sharpestTurn(window) < sharpest || match(window) > 1)
            return {};
        std::array<qsizetype, mostPieces> counts{};
        for (const Match& match : m_matches)
            ++counts[match.piece];
        const ArcPieces pieces = piecesOf(window);
        qsizetype first = window[1].firstSample;
        for (qsizetype i = 1; i < window.size(); ++i) {
            DraftCorner& corner = window[i];
            corner.firstSample = first;
            corner.onStraight = counts[size_t(2 * i - 2)];
            if (i + 1 == window.size())
                break;
            corner.onArc = counts[size_t(2 * i - 1)];
            first += corner.onStraight + corner.onArc;
            // Passing near every sample is not enough: the road must not wander off between two of them.
            const ArcPiece& arc = pieces[2 * i - 1];
            // Where it doubles back, the arc's radius may round to 0, and it then runs on to the corner itself.
            const bool doublesBack = dot(arc.startDirection, arc.endDirection) < -0.95;
            for (const Vec2 point : {arc.start, doublesBack ? corner.position : arc.middle(), arc.end}) {
                if (m_line.nearestTo(point, first - corner.onArc - 2, first + 1).stray > 1)
                    return {};
            }
        }
        return window;
    }

private:
    /// How many tolerances a position moves for each unit of its unknown.
    static constexpr double stride = 12;

    struct Freedom {
        bool moves = false;
        double widest = 0; ///< The tangent's unknown when the arc takes all of its shorter leg.
    };

    struct Match {
        std::uint8_t piece = 0;
        ArcPiece::Part part = ArcPiece::Part::Side;
    };

    static bool endsHaveRoom(const FitWindow& window)
    {
        return window.front().tangent < legAfterCorner(window, 0) &&
               window.back().tangent < legAfterCorner(window, window.size() - 2);
    }

    double strayOf(size_t sample, const ArcPieces& pieces) const
    {
        const auto [piece, part] = m_matches[sample];
        return pieces[piece].distanceFrom(part, m_samples[sample].position) / m_samples[sample].allowed;
    }

    const FitWindow& m_start;
    const FitSamples& m_line;
    std::vector<FitSample> m_samples;
    double m_tolerance = 1;
    QVarLengthArray<Freedom, 6> m_freedoms;
    size_t m_unknownCount = 0;
    std::vector<Match> m_matches;
    std::vector<std::uint8_t> m_cameFrom;
};

} // namespace

void makeRoom(FitWindow& window)
{
    for (qsizetype i = 0; i + 1 < window.size(); ++i) {
        const double leg = legAfterCorner(window, i);
        double room = leg;
        double wanted = 0;
        const auto isInner = [&](qsizetype corner) { return corner > 0 && corner + 1 < window.size(); };
        for (const qsizetype corner : {i, i + 1}) {
            if (isInner(corner))
                wanted += window[corner].tangent;
            else
                room -= window[corner].takes(leg);
        }
        for (const qsizetype corner : {i, i + 1}) {
            if (isInner(corner) && wanted > room)
                window[corner].tangent = std::max(window[corner].tangent * room / wanted, shortestTangent);
        }
    }
}

double sharpestTurn(const FitWindow& window)
{
    double least = 1;
    for (qsizetype i = 1; i + 1 < window.size(); ++i) {
        const Vec2 corner = window[i].position;
        least = std::min(least, dot(unit(corner - window[i - 1].position), unit(window[i + 1].position - corner)));
    }
    return least;
}

std::optional<FitWindow> refitted(const FitWindow& window, const FitSamples& samples, FitGoal goal, double sharpest)
{
    constexpr int mostSteps = 12;
    WindowProblem problem(window, samples);
    double worst = 0;
    LeastSquares solver(
        problem.unknownCount(), [&](const Unknowns& at) { worst = problem.match(problem.windowAt(at)); },
        [&](const Unknowns& at, std::vector<double>& residuals) { problem.residualsAt(at, residuals); });

    std::optional<FitWindow> best;
    for (int step = 0; step < mostSteps; ++step) {
        if (worst <= 1) {
            if (std::optional<FitWindow> fits = problem.accepted(problem.windowAt(solver.unknowns()), sharpest))
                best = std::move(fits);
            if (best && goal == FitGoal::AnyThatFits)
                break;
            problem.match(problem.windowAt(solver.unknowns()));
        }
        if (!solver.step())
            break;
    }
    return best;
}

} // namespace chicane
