// The light that falls on and around a road at night.

#include "core/render/trackside.h"

namespace chicane {
namespace {

Ribbon patchOfLight(double along, double offset, Vec2 radii, Pixel colour, double opacity)
{
    return {Ribbon::Tier::Flat,
            {along - radii.y, along + radii.y},
            {&softSpot(), 0, Depth::Tested, 0, opacity, colour, true},
            [=](double at, double) {
                const double v = 0.5 + (at - along) / (2 * radii.y);
                return Ribbon::Section{{{offset - radii.x, 0, {0, v}}, {offset + radii.x, 0, {1, v}}}};
            }};
}

void addPools(Trackside& side, const std::vector<Pool>& pools, const RoadShape& road)
{
    for (const Pool& pool : pools) {
        if (road.bounds.distanceTo(pool.position) > pool.radii.y)
            continue;
        const Projection at = road.project(pool.position);
        const Vec2 local = road.line.poseAt(at.distance).toLocal(pool.position);
        if (std::abs(local.x) < road.width.valueAt(at.distance) / 2 + pool.radii.x && std::abs(local.y) < pool.radii.y)
            side.ribbons.push_back(patchOfLight(at.distance + local.y, local.x, pool.radii, pool.colour, pool.opacity));
    }
}

/// Wherever the middle of the road's texture is bright, so that it suits any markings.
void addCentreGlow(Trackside& side, const TracksideContext& context, const RoadShape& road)
{
    constexpr double reach = 42;
    const Vec2 camera = context.night.eyeNearest(road.bounds.centre());
    const Projection eye = road.bounds.distanceTo(camera) < reach ? road.project(camera) : Projection{0, 0, reach};
    if (eye.gap >= reach)
        return;
    const Texture& surface =
        context.textures.atlas(context.network.document()[road.type]).piece(sage::PieceKind::Straight);
    const MipLevel& level =
        surface.level(std::max(0, surface.mostHalvingsX() - 6), std::max(0, surface.mostHalvingsY() - 4));
    const TextureRun run = context.network.textureRun(road.id);
    const double rowLength = 1 / (std::abs(run.perMetre) * level.height());
    const auto [first, last] = std::minmax({run.at(eye.distance - reach), run.at(eye.distance + reach)});
    constexpr double shortestRow = 0.2;
    for (auto row = std::int64_t(first * level.height());
         double(row) < last * level.height() && rowLength > shortestRow; ++row) {
        const double along = ((double(row) + 0.5) / level.height() - run.start) / run.perMetre;
        const Pixel* texels = level.row(int(row & (level.height() - 1)));
        Pixel paint = 0;
        for (int x = std::max(0, level.width() / 2 - 2); x < std::min(level.width(), level.width() / 2 + 2); ++x)
            paint = qGray(texels[x]) > qGray(paint) ? texels[x] : paint;
        const double nearness = eased(1 - (std::abs(along - eye.distance) + eye.gap) / reach);
        const double strength = std::clamp((qGray(paint) - 115) / 50.0, 0.0, 1.0) * nearness * context.night.glow;
        if (strength > 0)
            side.ribbons.push_back(patchOfLight(along, 0, {0.55, 1.4 * rowLength},
                                                mixColours(paint | black, 0xfffff0c8, 0.75), 0.7 * strength));
    }
}

void addGroundLines(Trackside& side, const NightLights& night, const RoadShape& road, Range along)
{
    constexpr double spacing = 14;
    constexpr double length = 160;
    constexpr double clearOfRoad = 5;
    constexpr double reach = 170;
    const int count = std::max(1, int(std::lround(road.line.length() / spacing)));
    const double step = road.line.length() / count;
    for (int line = std::max(0, int(along.min / step)); line < count && line * step <= along.max && step > spacing / 4;
         ++line) {
        const double at = (line + 0.5) * step;
        const Pose pose = road.line.poseAt(at);
        // Far ones would crowd into a haze, and shimmer.
        const double nearness = eased(2 - 2 * norm(pose.position - night.eyeNearest(pose.position)) / reach);
        if (nearness == 0)
            continue;
        for (const double sign : {-1, 1}) {
            // The tilt follows from the place, so that neighbouring roads agree on the hills.
            const Vec2 land = pose.toPlan({sign * length / 2, 0});
            const double tilt =
                0.055 + 0.05 * std::sin(land.x / 83 + 1.3 * std::sin(land.y / 121)) * std::cos(land.y / 67);
            const double edge = road.width.valueAt(at) / 2 + clearOfRoad;
            side.gleams.push_back({at,
                                   {sign * edge, 0},
                                   SectionPoint{sign * (edge + length), tilt * length},
                                   0,
                                   night.lineColour,
                                   0.8 * nearness * night.groundLines});
        }
    }
}

} // namespace

std::vector<Pool> lampPools(const Network& network, const LayerChoice& layers, const Bounds& area, double lamps,
                            TextureStore& textures)
{
    std::vector<Pool> pools;
    network.scenery().forEachPropIn(area, layers, [&](const Prop& prop) {
        const ObjectType& type = network.document()[prop.type];
        const auto isLamp = [](const Light& light) { return light.kind == LightKind::Lamp; };
        const auto count = double(std::count_if(type.lights.begin(), type.lights.end(), isLamp));
        for (const Light& light : type.lights) {
            if (!isLamp(light) || type.block)
                continue;
            const double height = type.height * prop.scale;
            const bool mirrored = isShownMirrored(type, prop.mirrored, prop.offset < 0);
            const double aside = (light.at.x - type.anchor.x) * height * textures.sprite(type.sprite).aspect();
            const double radius = 0.75 * (type.anchor.y - light.at.y) * height;
            pools.push_back({Pose{prop.footing.position, prop.footing.heading}.toPlan({mirrored ? -aside : aside, 0}),
                             {std::max(1.0, radius), std::max(1.0, 1.5 * radius)},
                             light.colour.rgb,
                             0.34 * lamps / count});
        }
    });
    return pools;
}

void addNightLights(Trackside& side, const TracksideContext& context, const RoadShape& road, Range along)
{
    addPools(side, context.night.pools, road);
    if (context.night.glow > 0)
        addCentreGlow(side, context, road);
    if (context.night.groundLines > 0)
        addGroundLines(side, context.night, road, along);
}

} // namespace chicane
