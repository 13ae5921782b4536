#pragma once

#include "core/model/stage_records.h"

namespace chicane {

enum class CameraPreset { Chase, Bumper, High, LongLens, Flying };

/// The camera with the preset's lens, place and motion. How far it draws, and how finely, stay as they were.
inline StageCamera withPreset(const StageCamera& camera, CameraPreset preset)
{
    StageCamera set;
    set.drawDistance = camera.drawDistance;
    set.stripLength = camera.stripLength;
    set.nearLimit = camera.nearLimit;
    set.mostPixelRatio = camera.mostPixelRatio;
    const auto lens = [&](double focalLength, double horizon, double height, double follow) {
        set.focalLength = focalLength;
        set.horizon = horizon;
        set.height = height;
        set.follow = follow;
    };
    if (preset == CameraPreset::Bumper) {
        lens(420, 290, 1.05, 1);
        set.showsCar = false;
    } else if (preset == CameraPreset::High) {
        lens(440, 190, 4.4, 0.7);
    } else if (preset == CameraPreset::LongLens) {
        lens(720, 270, 2.1, 0.95);
    } else if (preset == CameraPreset::Flying) {
        lens(380, 280, 4.2, 0.5);
        set.showsCar = false;
        set.aim = 1;
        set.sway = 3;
        set.bob = 0.7;
        set.roll = 5;
        set.barrelRoll = true;
    }
    return set;
}

} // namespace chicane
