#include "core/render/standing.h"

#include "core/render/earthworks.h"

namespace chicane {
namespace {

constexpr Range planSpritePixels{3, 160};

struct Building {
    std::array<Vec2, 4> corners;
    Range heights;
    Pixel roof = 0;

    Building(const Network& network, const SeenObject& seen)
    {
        const Object& object = network.document()[seen.id];
        const ObjectType& type = network.document()[object.type];
        corners = footprintOf(network.footing(seen.id), *type.block, object.scale);
        heights = {seen.foot.z, seen.foot.z + type.height * object.scale};
        roof = type.block->roof.rgb;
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

std::array<Vec2, 4> footprintOf(const Footing& footing, const Block& block, double scale)
{
    const Pose pose{footing.position, footing.heading};
    const Vec2 half = Vec2{block.width, block.depth} * (scale / 2);
    return {pose.toPlan(-half), pose.toPlan({half.x, -half.y}), pose.toPlan(half), pose.toPlan({-half.x, half.y})};
}

double spriteHeight(const Document& document, const Object& object, const Projector& projector, const Vec3& foot)
{
    const double toScale = document[object.type].height * object.scale * projector.scaleAt(foot);
    return projector.seesSides() ? toScale * projector.uprightShare : planSpritePixels.clamp(toScale);
}

double objectReach(const Document& document, const Projector& projector)
{
    // Few objects are scaled further; those that are may show late at the edge of the view.
    constexpr double usualMostScale = 3;
    double reach = 0;
    for (const ObjectType& type : document.all<ObjectType>())
        reach = std::max({reach, type.height, type.block ? std::max(type.block->width, type.block->depth) / 2 : 0});
    return std::max(reach * usualMostScale, projector.seesSides() ? 0 : planSpritePixels.min / projector.scale);
}

std::vector<SeenObject> objectsSeen(const Network& network, const Projector& projector, const Bounds& frame,
                                    ObjectKinds kinds, TextureStore& textures)
{
    const Document& document = network.document();
    std::vector<SeenObject> seen;
    for (const ObjectId id : network.objectsIn(projector.area.grown(objectReach(document, projector)))) {
        const Object& object = document[id];
        const ObjectType& type = document[object.type];
        if (!(type.block ? kinds.blocks : kinds.sprites))
            continue;
        const Footing footing = network.footing(id);
        const Vec3 foot{footing.position, projector.seesSides() ? network.heightOf(footing) : 0};
        const double depth = projector.hasPerspective() ? projector.depth(foot) : -projector.toScreen(foot).y;
        const Texture& texture = type.block ? textures.facade(type.sprite) : textures.sprite(type.sprite);
        SeenObject entry{id, depth, {}, frame.max.y, &texture, object.mirrored, type.block.has_value(), foot};

        bool inDepth = projector.depths.contains(projector.depth(foot));
        if (type.block) {
            for (const WorldVertex& corner : Building(network, entry).top(0)) {
                entry.box.include(projector.toScreen(corner.point))
                    .include(projector.toScreen({corner.point.at, foot.z}));
                inDepth = inDepth || projector.depths.contains(projector.depth(corner.point));
            }
        } else {
            entry.box = standingBox(projector.toScreen(foot), spriteHeight(document, object, projector, foot), texture);
        }
        // A shadow may reach into the picture from just outside it.
        if (inDepth && entry.box.grown(entry.box.size().y / 2).overlaps(frame))
            seen.push_back(entry);
    }
    std::stable_sort(seen.begin(), seen.end(),
                     [](const SeenObject& a, const SeenObject& b) { return a.depth > b.depth; });
    return seen;
}

void addShadows(WorldCanvas& canvas, const Network& network, const std::vector<SeenObject>& objects)
{
    constexpr double leastPixels = 6;
    const Projector& view = canvas.projector();
    for (const SeenObject& object : objects) {
        const Vec2 size = object.box.size();
        if (std::max(size.x, size.y) < leastPixels)
            continue;
        // Seen from the road, a sprite's own foot shadow is enough.
        if (object.isBlock)
            addBlockShadow(canvas, Building(network, object));
        else if (view.seesSides() && view.uprightShare < 1 && size.x < 1.4 * size.y)
            addRoundShadow(canvas, object.foot, 0.35 * size.x / view.scaleAt(object.foot));
    }
}

void addBlocks(WorldCanvas& canvas, const Network& network, const std::vector<SeenObject>& objects)
{
    for (const SeenObject& object : objects) {
        if (!object.isBlock)
            continue;
        const Building building(network, object);
        for (size_t side = 0; side < 4 && canvas.projector().seesSides(); ++side) {
            const Face wall = building.wall(side);
            const Vec2 outwards = rightOf(unit(wall[1].point.at - wall[0].point.at));
            if (canvas.shading() == Shading::Wireframe)
                canvas.addOutline(wall, DrawList::wireObject);
            else if (canvas.facesViewer(wall))
                canvas.add(wall, {object.sprite, 0, Depth::Solid, wallShade(canvas.projector(), outwards)});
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

void addSprites(WorldCanvas& canvas, const std::vector<SeenObject>& objects)
{
    for (const SeenObject& object : objects) {
        if (!object.isBlock)
            canvas.addSprite(object.foot, object.box, *object.sprite, object.mirrored);
    }
}

} // namespace chicane
