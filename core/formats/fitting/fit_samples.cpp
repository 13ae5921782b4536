#include "core/formats/fitting/fit_samples.h"

#include <algorithm>
#include <limits>

namespace chicane {

FitSamples::FitSamples(const LineToFit& source) : m_lap(source.line.closed() ? source.line.length() : 0)
{
    // What rounding the nodes and radii to centimetres may add.
    constexpr double rounding = 0.02;
    constexpr double mostStepsOnAChord = 4;
    constexpr size_t fewestInALoop = 3;
    const Polyline& line = source.line;
    auto pin = source.pins.begin();
    for (size_t point = 0; point + 1 < line.points().size(); ++point) {
        const double from = line.alongOf(point);
        const double chord = line.alongOf(point + 1) - from;
        const double tight = source.tolerances[point] - rounding;
        const double loose = std::max(tight, source.chordSlack * chord);
        const int steps = int(std::clamp(chord / (2.5 * tight), 1.0, mostStepsOnAChord));
        for (int step = 0; step < steps; ++step) {
            const double share = double(step) / steps;
            add({mix(line.points()[point], line.points()[point + 1], share), from + chord * share,
                 step == 0 ? tight : loose},
                m_samples.size() < fewestInALoop);
            for (; pin != source.pins.end() && *pin < from + chord * (step + 1) / steps; ++pin)
                add({line.at(*pin), *pin, tight, true}, true);
        }
    }
    if (!line.closed())
        add({line.points().back(), line.length(), source.tolerances.back() - rounding}, true);
}

/// A sample close to the last is left out, and the last is held tighter to answer for both.
void FitSamples::add(const FitSample& sample, bool mustStay)
{
    constexpr double samePlace = 1e-6;
    constexpr double closeShare = 0.15;
    FitSample* last = m_samples.empty() ? nullptr : &m_samples.back();
    const double apart = last ? norm(sample.position - last->position) : 0;
    if (!last || apart > (mustStay ? samePlace : closeShare * sample.allowed)) {
        m_samples.push_back(sample);
        return;
    }
    last->pinned = last->pinned || sample.pinned;
    last->allowed = std::min(last->allowed, sample.allowed - apart);
}

FitSample FitSamples::operator[](qsizetype index) const
{
    if (m_lap == 0 || (index >= 0 && index < size()))
        return m_samples[size_t(std::clamp<qsizetype>(index, 0, size() - 1))];
    const qsizetype wrapped = (index % size() + size()) % size();
    const qsizetype laps = (index - wrapped) / size();
    FitSample sample = m_samples[size_t(wrapped)];
    sample.along += m_lap * double(laps);
    return sample;
}

FitSamples::Nearest FitSamples::nearestTo(Vec2 point, qsizetype first, qsizetype last) const
{
    Nearest nearest;
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype index = first; index < last; ++index) {
        const FitSample from = (*this)[index];
        const FitSample to = (*this)[index + 1];
        const double fraction = nearestFraction(from.position, to.position, point);
        if (const double distance = norm(point - mix(from.position, to.position, fraction)); distance < least) {
            least = distance;
            nearest = {mix(from.along, to.along, fraction), distance / std::max(from.allowed, to.allowed)};
        }
    }
    return nearest;
}

} // namespace chicane
