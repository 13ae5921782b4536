#pragma once

#include <QVarLengthArray>

#include <functional>
#include <vector>

namespace chicane {

constexpr size_t mostUnknowns = 18;
using Unknowns = QVarLengthArray<double, mostUnknowns>;

/// Levenberg and Marquardt's method, a step at a time, for a few unknowns that start at 0 and move by at most 1 a step.
class LeastSquares {
public:
    /// Makes any discrete choices anew. They are then held while the slopes are measured.
    using Choose = std::function<void(const Unknowns&)>;
    using Residuals = std::function<void(const Unknowns&, std::vector<double>&)>;

    LeastSquares(size_t unknownCount, Choose choose, Residuals residuals);

    const Unknowns& unknowns() const { return m_unknowns; }

    /// Lowers the sum of squares. False once there is little more to gain.
    bool step();

private:
    double costAt(const Unknowns& unknowns);

    Choose m_choose;
    Residuals m_residualsAt;
    Unknowns m_unknowns;
    std::vector<double> m_residuals;
    std::vector<std::vector<double>> m_slopes; ///< Of every residual, for each unknown.
    double m_cost = 0;
    double m_damping = 1e-3;
    bool m_settled = false;
};

} // namespace chicane
