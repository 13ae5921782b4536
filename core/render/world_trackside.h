#pragma once

#include "core/render/trackside.h"
#include "core/render/world_canvas.h"

namespace chicane {

/// The trackside of the roads in a projector's view, as faces in the world. It is drawn in steps, between the rest.
class WorldTrackside {
public:
    WorldTrackside(WorldCanvas& canvas, const TracksideContext& context);

    /// Water, and what is solid: before the roads.
    void addBeneath();
    /// What lies on the roads: after them.
    void addOnRoads();
    /// Rails and glows, which have to be sorted with sprites. Draws those not drawn yet that are further than `depth`.
    void addBeyond(double depth);

private:
    struct Part {
        Face face;
        Look look;
        double depth = 0;
        std::optional<Gleam> gleam = {}; ///< Then the face's first two corners are its ends.
    };

    void addRoad(const TracksideContext& context, const RoadShape& road);
    void addRibbon(const Ribbon& ribbon, const std::vector<Rib>& ribs);
    void draw(const Part& part);

    WorldCanvas& m_canvas;
    std::vector<Part> m_water;
    std::vector<Part> m_solid;
    std::vector<Part> m_flat;
    std::vector<Part> m_sorted; ///< From near to far.
};

/// All of it in one go, for those who collect faces rather than draw them.
void addTrackside(WorldCanvas& canvas, const TracksideContext& context);

} // namespace chicane
