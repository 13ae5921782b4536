#pragma once

#include "core/network/prop.h"
#include "core/render/band_painter.h"
#include "core/render/plan_tiles.h"
#include "core/render/texture_store.h"

namespace chicane {

/// Buildings as antialiased boxes in their mean colours, for views in which they are too small to show a window.
class PlanBoxes {
public:
    struct Viewing {
        const Projector& view;
        Bounds frame;
        const LayerChoice& layers;
        double mostPixels = 0; ///< A building is a box if each of its sides is shorter.
        double groundCell = 0; ///< As addGround() takes it.
    };

    struct Drawing {
        SharedPainter painter;
        std::vector<std::uint64_t> left; ///< The other objects that may be in view.
    };

    void add(const Network& network, const Object& object);
    void remove(const QSet<std::uint64_t>& objects) { m_tiles.remove(objects); }
    /// Any edit may have changed the ground.
    void forgetHeights() { m_grounded.clear(); }

    /// Heights are as last drawn, or else about those of their roads.
    std::vector<Vec3> feetOf(const QSet<std::uint64_t>& objects) const;

    Drawing draw(const Network& network, const Viewing& viewing, TextureStore& textures);

    /// An object of any type, as types can change without their objects.
    struct Plot {
        TilePoint foot;
        float aheadX = 0;
        float aheadY = 0;
        float scale = 1;
        float lift = 0;
        bool onGround = false;
        Pixel tint = 0;
        ObjectTypeId type;
        LayerId layer;
    };

private:
    void putOnGround(PlanTiles<Plot>::Tile& tile, const Ground& ground, int coarseness);

    PlanTiles<Plot> m_tiles;
    QHash<const PlanTiles<Plot>::Tile*, int> m_grounded; ///< How coarse the ground was.
};

} // namespace chicane
