#include "core/render/standing.h"

#include "core/render/earthworks.h"

namespace chicane {
namespace {

constexpr Range planSpritePixels{3, 160};

struct Building {
    std::array<Vec2, 4> corners;
    Range heights;
    Pixel roof = 0;

    explicit Building(const SeenObject& seen)
        : corners(footprintOf({seen.foot.at, seen.heading, {}}, *seen.type->block, seen.scale)),
          heights{seen.foot.z, seen.foot.z + seen.height()}, roof(multiplied(seen.type->block->roof.rgb, seen.tint))
    {
    }

    Face top(double inset) const
    {
        Face face;
        for (size_t i = 0; i < 4; ++i) {
            const Vec2 inwards = unit(corners[(i + 1) % 4] - corners[i]) + unit(corners[(i + 3) % 4] - corners[i]);
            face[i] = {{corners[i] + inwards * inset, heights.max}};
        }
        return face;
    }

    /// Walls go on below the foot, so that a slope leaves no gap under them.
    Face wall(size_t side) const
    {
        constexpr double cellar = 3;
        const Vec2 a = corners[side];
        const Vec2 b = corners[(side + 1) % 4];
        const Vec2 repeats = facadeRepeats(norm(b - a), heights.size());
        const double below = repeats.y * (1 + cellar / heights.size());
        return {{{{a, heights.min - cellar}, {0, below}},
                 {{b, heights.min - cellar}, {repeats.x, below}},
                 {{b, heights.max}, {repeats.x, 0}},
                 {{a, heights.max}, {0, 0}}}};
    }
};

void addBlockShadow(WorldCanvas& canvas, const Building& building)
{
    const Vec2 shift = shadowShift(canvas.projector(), building.heights.size());
    for (size_t i = 0; i < 4; ++i) {
        const Vec2 a = building.corners[i];
        const Vec2 b = building.corners[(i + 1) % 4];
        const double z = building.heights.min;
        if (dot(rightOf(b - a), shift) > 0)
            canvas.add({{{{a, z}}, {{b, z}}, {{b + shift, z}}, {{a + shift, z}}}}, {nullptr, shadowColour});
    }
}

void addFacade(WorldCanvas& canvas, const SeenObject& block, Face wall, TextureStore& textures)
{
    const Vec2 outwards = rightOf(unit(wall[1].point.at - wall[0].point.at));
    canvas.add(wall, {block.sprite, 0, Depth::Solid, wallShade(canvas.projector(), outwards), 1, block.tint});
    if (const std::optional<Look> windows = litWindows(block, canvas.lighting(), textures)) {
        for (WorldVertex& corner : wall)
            corner.uv = windowsAt(block, corner.uv);
        canvas.add(wall, *windows);
    }
}

void addRoundShadow(WorldCanvas& canvas, const Vec3& foot, double radius)
{
    const auto rim = [&](int step) {
        return WorldVertex{
            {foot.at + shadowShift(canvas.projector(), radius) + directionOf(step * pi / 6) * radius, foot.z}};
    };
    for (int step = 0; step < 5; ++step)
        canvas.add({rim(step), rim(step + 1), rim(10 - step), rim(11 - step)}, {nullptr, shadowColour});
}

} // namespace

double spriteHeight(double metres, const Projector& projector, const Vec3& foot)
{
    const double toScale = metres * projector.scaleAt(foot);
    return projector.seesSides() ? toScale * projector.uprightShare : planSpritePixels.clamp(toScale);
}

double objectReach(const Document& document, const Projector& projector)
{
    // Few objects are scaled further; those that are may show late at the edge of the view.
    constexpr double usualMostScale = 3;
    double reach = 0;
    double ofParts = 0;
    for (const ObjectType& type : document.all<ObjectType>()) {
        reach = std::max({reach, type.height, type.block ? std::max(type.block->width, type.block->depth) / 2 : 0});
        for (const Part& part : type.parts)
            ofParts = std::max(ofParts, norm(part.at));
    }
    return std::max((reach + ofParts) * usualMostScale,
                    projector.seesSides() ? 0 : planSpritePixels.min / projector.scale);
}

std::vector<SeenObject> objectsSeen(const Network& network, const Projector& projector, const Bounds& frame,
                                    ObjectKinds kinds, const LayerChoice& layers, TextureStore& textures,
                                    const std::optional<QList<ObjectId>>& only)
{
    if (!kinds.blocks && !kinds.sprites)
        return {};
    const Document& document = network.document();
    std::vector<SeenObject> seen;
    const double reach = objectReach(document, projector);
    const auto isWanted = [&](const Prop& prop) {
        return projector.mayShow(Bounds::around(prop.footing.position, reach)) &&
               (document[prop.type].block ? kinds.blocks : kinds.sprites);
    };
    const auto consider = [&](const Prop& prop) {
        if (!isWanted(prop))
            return;
        const Vec3 foot{prop.footing.position, projector.seesSides() ? network.heightOf(prop.footing) + prop.lift : 0};
        const Vec2 towardsRoad = rightOf(directionOf(prop.footing.heading - prop.footing.turn)) * -prop.offset;
        const bool leftOfRoad =
            document[prop.type].facesRoad &&
            projector.toScreen({foot.at + unit(towardsRoad) / 100, foot.z}).x > projector.toScreen(foot).x;
        SeenObject entry = SeenObject::of(document, prop, leftOfRoad && prop.road, textures);
        entry.foot = foot;
        entry.depth = projector.sortingDepth(foot);
        entry.clipBottom = frame.max.y;

        bool inDepth = projector.depths.contains(projector.depth(foot));
        if (entry.isBlock()) {
            for (const WorldVertex& corner : Building(entry).top(0)) {
                entry.box.include(projector.toScreen(corner.point))
                    .include(projector.toScreen({corner.point.at, foot.z}));
                inDepth = inDepth || projector.depths.contains(projector.depth(corner.point));
            }
        } else {
            entry.standOn(projector.toScreen(foot), spriteHeight(entry.height(), projector, foot));
        }
        // A shadow may reach into the picture from just outside it.
        if (inDepth && entry.box.grown(entry.box.size().y / 2).overlaps(frame))
            seen.push_back(entry);
    };
    const Bounds area = projector.area.grown(reach);
    for (const ObjectId id : only ? *only : network.objectsIn(area))
        forEachPropOf(network, id, layers, consider);
    network.scenery().forEachPlantedIn(area, layers, consider);
    sortFarToNear(seen);
    return seen;
}

void addShadows(WorldCanvas& canvas, const std::vector<SeenObject>& objects)
{
    constexpr double leastPixels = 6;
    const Projector& view = canvas.projector();
    for (const SeenObject& object : objects) {
        const Vec2 size = object.box.size();
        if (std::max(size.x, size.y) < leastPixels)
            continue;
        // Seen from the road, a sprite's own foot shadow is enough.
        if (object.isBlock())
            addBlockShadow(canvas, Building(object));
        else if (view.seesSides() && view.uprightShare < 1 && size.x < 1.4 * size.y)
            addRoundShadow(canvas, object.foot, 0.35 * size.x / view.scaleAt(object.foot));
    }
}

void addBlocks(WorldCanvas& canvas, const std::vector<SeenObject>& objects, TextureStore& textures)
{
    for (const SeenObject& object : objects) {
        if (!object.isBlock())
            continue;
        const Building building(object);
        for (size_t side = 0; side < 4 && canvas.projector().seesSides(); ++side) {
            const Face wall = building.wall(side);
            if (canvas.shading() == Shading::Wireframe)
                canvas.addOutline(wall, DrawList::wireObject);
            else if (canvas.facesViewer(wall))
                addFacade(canvas, object, wall, textures);
        }
        if (canvas.shading() == Shading::Wireframe) {
            canvas.addOutline(building.top(0), DrawList::wireObject);
        } else if (canvas.facesViewer(building.top(0))) {
            constexpr double parapet = 0.5;
            canvas.add(building.top(0), {nullptr, building.roof, Depth::Solid});
            canvas.add(building.top(parapet), {nullptr, building.roof, Depth::Tested, 0.14});
        }
    }
}

} // namespace chicane
