#include "core/formats/fitting/least_squares.h"

#include <cmath>
#include <numeric>

namespace chicane {
namespace {

/// The lower triangle of a symmetric matrix.
using NormalMatrix = std::array<std::array<double, mostUnknowns>, mostUnknowns>;

double sumOfProducts(const std::vector<double>& a, const std::vector<double>& b)
{
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

/// By Cholesky's method, with the diagonal raised by the damping.
Unknowns solveDamped(NormalMatrix matrix, Unknowns values, double damping)
{
    const auto count = size_t(values.size());
    double* x = values.data();
    for (size_t row = 0; row < count; ++row) {
        auto& own = matrix[row];
        own[row] += damping * (own[row] + 1);
        for (size_t column = 0; column <= row; ++column) {
            const double rest =
                own[column] - std::inner_product(own.begin(), own.begin() + column, matrix[column].begin(), 0.0);
            own[column] = column == row ? std::sqrt(rest) : rest / matrix[column][column];
        }
        x[row] = (x[row] - std::inner_product(x, x + row, own.begin(), 0.0)) / own[row];
    }
    for (size_t row = count; row-- > 0;) {
        for (size_t later = row + 1; later < count; ++later)
            x[row] -= matrix[later][row] * x[later];
        x[row] /= matrix[row][row];
    }
    return values;
}

} // namespace

LeastSquares::LeastSquares(size_t unknownCount, Choose choose, Residuals residuals)
    : m_choose(std::move(choose)), m_residualsAt(std::move(residuals)), m_slopes(unknownCount)
{
    m_unknowns.insert(m_unknowns.cend(), qsizetype(unknownCount), 0.0);
    m_cost = costAt(m_unknowns);
}

double LeastSquares::costAt(const Unknowns& unknowns)
{
    m_choose(unknowns);
    m_residualsAt(unknowns, m_residuals);
    return sumOfProducts(m_residuals, m_residuals);
}

bool LeastSquares::step()
{
    constexpr double nudge = 1e-5;
    constexpr int mostTries = 4;
    constexpr double leastGain = 0.03;
    if (m_settled)
        return false;

    NormalMatrix matrix;
    Unknowns downhill;
    for (size_t i = 0; i < m_slopes.size(); ++i) {
        Unknowns nudged = m_unknowns;
        nudged[qsizetype(i)] += nudge;
        m_residualsAt(nudged, m_slopes[i]);
        std::transform(m_slopes[i].begin(), m_slopes[i].end(), m_residuals.begin(), m_slopes[i].begin(),
                       [](double after, double before) { return (after - before) * (1 / nudge); });
        downhill.append(-sumOfProducts(m_slopes[i], m_residuals));
        for (size_t j = 0; j <= i; ++j)
            matrix[i][j] = sumOfProducts(m_slopes[i], m_slopes[j]);
    }
    for (int attempt = 0; attempt < mostTries; ++attempt, m_damping *= 10) {
        Unknowns moved = solveDamped(matrix, downhill, m_damping);
        const double longest = std::accumulate(moved.begin(), moved.end(), 1.0,
                                               [](double most, double move) { return std::max(most, std::abs(move)); });
        for (qsizetype i = 0; i < moved.size(); ++i)
            moved[i] = m_unknowns[i] + moved[i] / longest;
        if (const double cost = costAt(moved); cost < m_cost) {
            m_settled = cost > m_cost * (1 - leastGain);
            m_cost = cost;
            m_unknowns = moved;
            m_damping = std::max(m_damping / 10, 1e-6);
            return true;
        }
    }
    m_settled = true;
    return false;
}

} // namespace chicane
