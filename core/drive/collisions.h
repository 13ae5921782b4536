#pragma once

#include "core/drive/traffic.h"

namespace chicane {

/// The car, moved out of the walls, objects and traffic that it has run into, and slowed by them.
CarState collide(const Course& course, CarState car, const std::vector<TrafficCar>& traffic);

} // namespace chicane
