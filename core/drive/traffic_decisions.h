#pragma once

#include "core/drive/traffic.h"

namespace chicane {

/// Lets each driver choose a lane and a speed: keeping a distance, merging before a closed lane, and taking turns where
/// one lane has to serve both directions.
void decideTraffic(const Course& course, std::vector<TrafficCar>& cars, const CarState& player, double seconds);

/// Puts vehicles that have just been placed into their lanes, and hides those that would start in trouble.
void settleTraffic(const Course& course, std::vector<TrafficCar>& cars, const CarState& player);

} // namespace chicane
