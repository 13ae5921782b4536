#pragma once

#include "core/drive/car.h"

namespace chicane {

/// Runs the fixed-step simulation against a clock that ticks at any rate.
class TestDrive {
public:
    explicit TestDrive(const CarState& start) : m_previous(start), m_current(start) {}

    void advance(const Document& document, const StagePath& path, const Controls& controls, double seconds);

    const CarState& car() const { return m_current; }

    /// The car between its last two steps, so that motion is smooth at any frame rate.
    CarState shownCar() const;

private:
    CarState m_previous;
    CarState m_current;
    double m_spareSeconds = 0;
};

} // namespace chicane
