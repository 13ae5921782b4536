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

constexpr Range focalLength{20, 5000};
constexpr Range horizon{-600, 1200};
constexpr Range cameraHeight{0.05, 200};
constexpr Range drawDistance{20, 3000};
constexpr Range stripLength{0.5, 20};
constexpr Range nearLimit{0.1, 10};
constexpr Range fraction{0, 1};

} // namespace chicane::limits
