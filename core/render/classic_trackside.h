#pragma once

#include "core/render/classic_canvas.h"

namespace chicane {

/// Draws the trackside in the classic projection, strip by strip.
class ClassicTrackside {
public:
    ClassicTrackside(DriveFrame& frame, ClassicCanvas& canvas);

    /// The dark of a tunnel that goes on past the draw distance. Call it before any strip.
    void addFarEnd();
    void addRibbons(const Strip& strip, Ribbon::Tier tier);
    /// What covers the tunnels that the camera is not in. Call it after the other ribbons.
    void addHills(const Strip& strip);
    /// What stands across the road within the strip. Call it after the ribbons.
    void addCrossings(const Strip& strip);

private:
    const Trackside& sideOf(const Stretch& stretch);
    std::optional<Station> stationOn(const Strip& strip, double along) const;
    void finishFace(const Look& look);

    DriveFrame& m_frame;
    ClassicCanvas& m_canvas;
    double m_tunnelAhead = 0; ///< How much is left of a tunnel that the camera is in.
    const Stretch* m_stretch = nullptr;
    Trackside m_side;
};

} // namespace chicane
