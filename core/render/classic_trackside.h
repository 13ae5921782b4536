#pragma once

#include "core/render/classic_canvas.h"

namespace chicane {

/// Draws the trackside in the classic projection, strip by strip.
class ClassicTrackside {
public:
    ClassicTrackside(DriveFrame& frame, ClassicCanvas& canvas) : m_frame(frame), m_canvas(canvas) {}

    /// The dark of a tunnel that goes on past the draw distance. Call it before any strip.
    void addFarEnd();
    void addRibbons(const Strip& strip, Ribbon::Tier tier);
    /// What stands across the road within the strip. Call it after the ribbons.
    void addCrossings(const Strip& strip);

private:
    const Trackside& sideOf(const Stretch& stretch);
    std::optional<Station> stationOn(const Strip& strip, double along) const;
    void finishFace(const Look& look);

    DriveFrame& m_frame;
    ClassicCanvas& m_canvas;
    const Stretch* m_stretch = nullptr;
    Trackside m_side;
};

} // namespace chicane
