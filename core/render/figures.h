#pragma once

#include "core/render/drive_camera.h"
#include "core/render/trackside.h"

// Sprites, vehicles and their lights on the screen, for every view.

namespace chicane {

/// What a vehicle on the move shows besides its picture.
struct Motion {
    bool isPlayer = false;
    bool oncoming = false;
    bool braking = false;
    int signal = 0;  ///< 1 to the picture's right, -1 to its left.
    double turn = 0; ///< How far it points to the right of straight away, from -1 to 1.
    double lean = 0; ///< Clockwise.
};

/// A prop or a vehicle as a view sees it.
struct SeenObject {
    std::optional<RecordId> owner; ///< None for a vehicle.
    const ObjectType* type = nullptr;
    const Texture* sprite = nullptr;
    double scale = 1;
    bool mirrored = false;
    Pixel tint = white;
    double opacity = 1;
    std::int64_t number = 0; ///< Tells it from others of its type, so that they need not look alike.
    std::optional<Motion> motion = {};

    double depth = 0;
    Vec3 foot = {}; ///< In the world. The classic projection has its offset from the stage as x.
    double heading = 0;
    Vec2 footPixel = {};
    Bounds box = {};       ///< On the screen.
    double clipBottom = 0; ///< Nearer ground hides it below this row.

    /// `leftOfRoad` is as the view sees it.
    static SeenObject of(const Document& document, const Prop& prop, bool leftOfRoad, TextureStore& textures);

    bool isBlock() const { return type->block.has_value(); }
    /// Across the road and along it. A sprite has none.
    Vec2 halfFootprint() const
    {
        return isBlock() ? Vec2{type->block->width, type->block->depth} * (scale / 2) : Vec2();
    }
    double height() const { return type->height * scale; }

    /// Sets the foot's pixel and the box, for a picture so many pixels high.
    void standOn(Vec2 pixel, double pixelsHigh);

    /// Whether the point is on a part of it that shows and is not transparent.
    bool covers(Vec2 point) const;
};

inline void sortFarToNear(std::vector<SeenObject>& seen)
{
    std::stable_sort(seen.begin(), seen.end(),
                     [](const SeenObject& a, const SeenObject& b) { return a.depth > b.depth; });
}

/// A vehicle that has yet to be given its place in the picture.
struct Mover {
    SeenObject seen;
    double ahead = 0; ///< Along the stage, from the camera to its near end.
    double offset = 0;
};

/// The traffic and the player's car. `facing(ahead)` is positive where the stage runs away from the camera.
std::vector<Mover> moversOf(const Document& document, const StagePath& path, const DriveCamera& camera,
                            const Moment& moment, const std::function<double(double)>& facing, TextureStore& textures);

/// Draws one that is not a block. `atFoot` has its fog, its opacity and its depth.
void addFigure(DrawList& list, const SeenObject& seen, const Vertex& atFoot, const Lighting& lighting, Shading shading);

/// Draws a gleam whose ends are at these vertices.
void addGleam(DrawList& list, const Gleam& gleam, const Vertex& from, const Vertex& to, double pixelsPerMetre,
              double clipBottom);

/// How many bays and storeys a wall has.
inline Vec2 facadeRepeats(double length, double height)
{
    constexpr double bayMetres = 3.3;
    return {std::max(1.0, std::round(length / bayMetres)), std::max(1.0, std::round(height / bayMetres))};
}

/// How to paint a block's lit windows over a wall, if they are lit, and where they lie in their texture.
std::optional<Look> litWindows(const SeenObject& block, const Lighting& lighting, TextureStore& textures);
Vec2 windowsAt(const SeenObject& block, Vec2 onFacade);

} // namespace chicane
