#pragma once

#include "core/base/range.h"

/// The values that a project may hold. Files, edits and the inspector all keep to them.
namespace chicane::limits {

constexpr Range coordinate{-2e6, 2e6};
constexpr Range distance{0, 1e7};
constexpr Range height{-1e4, 1e4};
constexpr Range width{0.1, 500};
constexpr Range cornerSize{0, 1e9};
constexpr Range turnDegrees{-3600, 3600};

constexpr Range widthInTexture{0.01, 8};
constexpr Range grip{0.05, 3};
constexpr Range vergeWidth{0, 50};

constexpr Range offset{-1e4, 1e4};
constexpr Range objectHeight{0.01, 1000};
constexpr Range objectScale{0.01, 100};

constexpr Range heading{-360, 360};
constexpr Range blockSide{0.1, 1000};
constexpr Range referenceWidth{1, 1e6};
constexpr Range terrainColumns{1, 4096};

constexpr Range pictureShare{-1, 2};
constexpr Range collisionWidth{0, 500};
constexpr Range lightRadius{0.01, 100};
constexpr Range poses{1, 32};
constexpr Range vehicleLength{0.5, 60};
constexpr Range handling{1, 150};
constexpr Range pace{0.1, 3};
constexpr Range partReach{-500, 500};

constexpr Range interval{0.5, 1e4};
constexpr Range gap{0, 500};
constexpr Range spanWidth{0.1, 2000};
constexpr Range spanHeight{0.1, 50};
constexpr Range chevronRadius{5, 5000};
constexpr Range blend{0, 1e4};
constexpr Range seed{0, 1e9};
constexpr Range index{0, 2e9};

constexpr Range parallax{0, 4};
constexpr Range elevation{0, 80};
constexpr Range hueDrift{0, 180};
constexpr Range trafficDensity{0, 100};
constexpr Range trafficSpeed{1, 100};
constexpr Range latitude{-90, 90};
constexpr Range longitude{-180, 180};

constexpr Range keyShare{0.1, 10};
constexpr Range horizonShift{-600, 600};
constexpr Range pixelRatio{0.25, 4};
constexpr Range sway{0, 50};
constexpr Range roll{0, 45};
constexpr Range focalLength{20, 5000};
constexpr Range horizon{-600, 1200};
constexpr Range cameraHeight{0.05, 200};
constexpr Range drawDistance{20, 3000};
constexpr Range stripLength{0.5, 20};
constexpr Range nearLimit{0.1, 10};
constexpr Range fraction{0, 1};

} // namespace chicane::limits
