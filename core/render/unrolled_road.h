#pragma once

#include "core/render/drive_camera.h"

namespace chicane {

/// The road's cross-section at some depth, in the classic projection.
struct Station {
    double depth = 0;
    double scale = 0; ///< Pixels to the metre.
    Vec2 centre;      ///< On the screen.
    double halfWidth = 0;
    double distance = 0; ///< On the stage, within the lap.

    Vec2 at(double offset, double up = 0) const { return {centre.x + offset * scale, centre.y - up * scale}; }
};

/// The ground between two stations.
struct Strip {
    Station near;
    Station far;
    const Stretch* stretch = nullptr; ///< None past the end of the stage.
    double clipBottom = 0;            ///< The top of all nearer ground, which hides whatever is below it.

    bool visible() const { return far.centre.y < std::min(near.centre.y, clipBottom); }
};

/// The stage ahead as a pseudo-3D game sees it: heading is taken as a sideways slope, whose integral is the centre.
/// Refers to the path, which must outlive it and not be empty.
class UnrolledRoad {
public:
    UnrolledRoad(const StagePath& path, const DriveCamera& camera);

    /// From near to far, with no gaps.
    const std::vector<Strip>& strips() const { return m_strips; }

    /// Where one stretch gives way to the next, in view or just behind the camera.
    struct Joint {
        double depth = 0;
        const Stretch* in = nullptr;
        const Stretch* out = nullptr; ///< None at the end of the stage.
    };
    const std::vector<Joint>& joints() const { return m_joints; }

    const Strip* stripAt(double depth) const;
    Station stationAt(const Strip& strip, double depth) const;

    /// The visible ground on a row of the screen.
    std::optional<Station> stationOnRow(double y) const;

private:
    class Walker;

    DriveCamera m_camera;
    std::vector<Strip> m_strips;
    std::vector<Joint> m_joints;
};

} // namespace chicane
