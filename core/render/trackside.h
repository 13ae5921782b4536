#pragma once

#include "core/render/look.h"
#include "core/render/texture_store.h"

#include <functional>

// All that is drawn along a road besides its surface and its sprites, in the road's own coordinates. Each projection
// has only to bend these to its road.

namespace chicane {

/// A point of a road's cross-section.
struct SectionPoint {
    double offset = 0;
    double up = 0;
    Vec2 uv = {};
};

/// A surface that is swept along the road.
struct Ribbon {
    enum class Tier { Water, Flat, Upright, Outside }; ///< The outside of a tunnel has its points from left to right.
    using Section = std::array<SectionPoint, 2>;

    Tier tier = Tier::Flat;
    Range along;
    Look look;
    std::function<Section(double along, double halfWidth)> sectionAt;
    double planRepeat = 0; ///< If not 0, the texture lies on the plan where there is one, repeating in so many metres.
};

/// A face that stands square across the road.
struct CrossFace {
    double along = 0;
    double facing = 1; ///< It is seen by those who drive this way along the road.
    std::array<SectionPoint, 4> corners;
    Look look;
};

/// A glow in the air, or if it has a `to` a thin line of light.
struct Gleam {
    double along = 0;
    SectionPoint at;
    std::optional<SectionPoint> to;
    double radius = 0;
    Pixel colour = white;
    double opacity = 1;

    Look look() const { return {nullptr, 0, Depth::Tested, 0, opacity, white, true}; }
};

/// Light that falls on the ground.
struct Pool {
    Vec2 position;
    Vec2 radii; ///< Across the road and along it.
    Pixel colour = white;
    double opacity = 1;
};

struct Trackside {
    std::vector<Ribbon> ribbons; ///< In the order to draw them.
    std::vector<CrossFace> faces;
    std::vector<Gleam> gleams;
};

/// What a night adds to the roads around a driver.
struct NightLights {
    std::vector<Pool> pools;
    std::vector<Vec2> eyes; ///< The camera, and near the end of a stage that wraps the camera as the next lap has it.
    double glow = 0;
    double groundLines = 0;
    Pixel lineColour = white;

    Vec2 eyeNearest(Vec2 point) const
    {
        return *std::min_element(eyes.begin(), eyes.end(),
                                 [&](Vec2 a, Vec2 b) { return norm(a - point) < norm(b - point); });
    }

    bool any() const { return !pools.empty() || glow > 0 || groundLines > 0; }
};

struct TracksideContext {
    const Network& network;
    TextureStore& textures;
    LayerChoice layers = {};
    const Texture* hillside = nullptr; ///< Covers tunnels.
    Pixel hillsideTint = white;
    /// From straight above nothing upright shows, so it is drawn as a line this many metres wide. Otherwise 0.
    double lineWidth = 0;
    NightLights night = {};
};

/// What lies on or near a part of a road. The ribbons refer to the network.
Trackside tracksideOf(const TracksideContext& context, const RoadShape& road, Range along);

// Its parts.
void addSpan(Trackside& side, const TracksideContext& context, const SpanPiece& piece, Range along);
void addTunnel(Trackside& side, const TracksideContext& context, const SpanPiece& piece, Range along);
void addNightLights(Trackside& side, const TracksideContext& context, const RoadShape& road, Range along);

/// The pools under the lamps that stand in an area.
std::vector<Pool> lampPools(const Network& network, const LayerChoice& layers, const Bounds& area, double lamps,
                            TextureStore& textures);

/// A level band between two offsets from the road's edge, on its right for a `sign` of 1. The texture's x runs across.
Ribbon bandBeside(const SpanPiece& piece, double sign, Range fromEdge, double repeatMetres, const Look& look);
/// An upright one. The texture's x runs along it.
Ribbon wallBeside(const SpanPiece& piece, double sign, double gap, double height, const Look& look);

} // namespace chicane
