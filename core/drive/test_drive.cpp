#include "core/drive/test_drive.h"

namespace chicane {

void TestDrive::advance(const Document& document, const StagePath& path, const Controls& controls, double seconds)
{
    // After a stall, drop the lost time rather than throw the driver down the road.
    constexpr double longestTick = 0.25;
    for (m_spareSeconds += std::min(seconds, longestTick); m_spareSeconds >= stepSeconds; m_spareSeconds -= stepSeconds)
        m_previous = std::exchange(m_current, stepCar(document, path, m_current, controls));
}

CarState TestDrive::shownCar() const
{
    CarState car = m_current;
    car.distance = mix(m_previous.distance, m_current.distance, m_spareSeconds / stepSeconds);
    car.offset = mix(m_previous.offset, m_current.offset, m_spareSeconds / stepSeconds);
    return car;
}

} // namespace chicane
