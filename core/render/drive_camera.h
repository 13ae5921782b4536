#pragma once

#include "core/drive/simulation.h"

#include <QSize>

namespace chicane {

/// The driver's camera for one picture. Focal length and horizon are in that picture's pixels.
struct DriveCamera {
    QSize size;
    StageCamera lens;
    double distance = 0; ///< On the stage; counts on past the end of a lap.
    double offset = 0;   ///< The car's, of which the camera follows a share.
    double sway = 0;     ///< How much further to the right it is.
    double yaw = 0;      ///< How far to the right of the road's heading it looks.
    double roll = 0;     ///< Clockwise.
    double overscan = 0; ///< Rows above and below the picture, which only rolling brings into it.

    Bounds frame() const { return {{0, 0}, {double(size.width()), double(size.height())}}; }
    double eyeOffset() const { return lens.follow * offset + sway; }

    /// The near limit is for sprites. Surfaces start nearer: the ground must reach the bottom of the picture, and a
    /// wall that the car scrapes its side.
    double nearestSurface() const
    {
        constexpr double nearestWall = 0.8;
        return std::min({lens.nearLimit, lens.focalLength * nearestWall / (size.width() / 2.0),
                         0.5 * lens.focalLength * lens.height / std::max(1.0, size.height() - lens.horizon)});
    }

    /// The player's rear axle sits at a fixed height in the picture, within reason for extreme cameras.
    double depthOfCar() const;

    /// With a frame so much larger that it covers this one however it is rolled.
    DriveCamera overscanned() const;

    /// The stage's camera, scaled to a picture of this size.
    static DriveCamera forStage(const Stage& stage, QSize size, double distance);

    /// That, with the stage's camera keys and its aim, and while a car drives with any flying motion.
    static DriveCamera on(const Network& network, const StagePath& path, QSize size, double distance,
                          const Moment& moment = {});
};

} // namespace chicane
