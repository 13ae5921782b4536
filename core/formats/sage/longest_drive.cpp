#include "core/formats/sage/longest_drive.h"

#include "core/network/topology.h"

namespace chicane::sage {
namespace {

constexpr double sharpestDrivenTurn = radians(110);
constexpr double loopBonus = 1.5;
constexpr size_t mostSearches = 1000;
constexpr int stepsPerSearch = 2000;

/// Depth first, straightest first, from legs spread over the network.
class DriveSearch {
public:
    DriveSearch(const Document& document, const QList<RoadId>& roads)
    {
        QHash<NodeId, size_t> numbers;
        const auto numberOf = [&](NodeId node) { return numbers[node] = numbers.value(node, size_t(numbers.size())); };
        for (const RoadId road : roads) {
            for (const Leg leg : isDrawn(document, road) ? Route{{road}, {road, true}} : Route())
                m_steps.push_back(
                    {leg, numberOf(document.startOf(leg)), numberOf(document.endOf(leg)), chordOf(document, leg)});
        }
        m_leaving.resize(size_t(numbers.size()));
        m_passed.resize(size_t(numbers.size()));
        for (const Step& step : m_steps)
            m_leaving[step.from].push_back(&step);
    }

    Route best()
    {
        for (size_t first = 0; first < m_steps.size(); first += m_steps.size() / mostSearches + 1) {
            m_stepsLeft = stepsPerSearch;
            take(m_steps[first], 0);
        }
        Route route;
        for (const Step* step : m_best)
            route.append(step->leg);
        return route;
    }

private:
    struct Step {
        Leg leg;
        size_t from = 0;
        size_t to = 0;
        Vec2 chord;

        double turnTo(const Step* next) const { return std::abs(turnBetween(chord, next->chord)); }
    };

    void take(const Step& step, double lengthBefore)
    {
        const double length = lengthBefore + norm(step.chord);
        m_path.push_back(&step);
        m_passed[step.from] = true;
        const bool closes = step.to == m_path.front()->from && step.turnTo(m_path.front()) <= sharpestDrivenTurn;
        if (!m_passed[step.to]) {
            goOnFrom(step, length);
            offer(length);
        } else if (closes) {
            offer(length * loopBonus);
        }
        m_passed[step.from] = false;
        m_path.pop_back();
    }

    void goOnFrom(const Step& step, double length)
    {
        std::vector<std::pair<double, const Step*>> ways;
        for (const Step* next : m_leaving[step.to]) {
            if (--m_stepsLeft > 0)
                ways.emplace_back(step.turnTo(next), next);
        }
        std::sort(ways.begin(), ways.end());
        for (const auto& [turn, next] : ways) {
            if (turn <= sharpestDrivenTurn)
                take(*next, length);
        }
    }

    void offer(double score)
    {
        if (score > m_bestScore) {
            m_bestScore = score;
            m_best = m_path;
        }
    }

    std::vector<Step> m_steps;
    std::vector<std::vector<const Step*>> m_leaving;
    std::vector<bool> m_passed;
    std::vector<const Step*> m_path;
    std::vector<const Step*> m_best;
    double m_bestScore = 0;
    int m_stepsLeft = 0;
};

} // namespace

Route longestDrive(const Document& document, const QList<RoadId>& roads)
{
    return DriveSearch(document, roads).best();
}

} // namespace chicane::sage
