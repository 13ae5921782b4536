#pragma once

#include <vector>

namespace chicane {

/// A smooth function of distance that passes through its keys and never overshoots them (monotone cubic Hermite).
class Spline {
public:
    struct Key {
        double distance = 0;
        double value = 0;
        double slope = 0;

        bool operator==(const Key&) const = default;
    };

    Spline() = default;

    /// Takes at least two keys at rising distances. The end keys keep their slopes; the others' are worked out.
    explicit Spline(std::vector<Key> keys);

    bool operator==(const Spline&) const = default;

    double valueAt(double distance) const;
    const std::vector<Key>& keys() const { return m_keys; }

    /// The slope at `here` that keeps both neighbouring pieces monotone (Fritsch and Butland).
    static double slopeBetween(const Key& before, const Key& here, const Key& after);

private:
    std::vector<Key> m_keys;
};

} // namespace chicane
