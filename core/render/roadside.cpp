#include "core/render/roadside.h"

#include "core/edit/objects.h"

namespace chicane {
namespace {

/// One pass of the view over one stretch; a short lap may be in view more than once.
struct Pass {
    const Stretch* stretch;
    Range distances;
    double depthAtStart;
};

std::vector<Pass> passesOf(const UnrolledRoad& road)
{
    std::vector<Pass> passes;
    for (const Strip& strip : road.strips()) {
        if (!strip.stretch)
            break;
        if (passes.empty() || passes.back().stretch != strip.stretch ||
            strip.near.distance < passes.back().distances.max)
            passes.push_back({strip.stretch, {strip.near.distance, strip.near.distance}, strip.near.depth});
        passes.back().distances.max = strip.far.distance;
    }
    return passes;
}

/// Calls `visit(object, distance, offset)` for the road's own objects, and for free ones that it is the nearest to.
void forEachObjectBeside(const Network& network, const RoadShape& shape, const auto& visit)
{
    const Document& document = network.document();
    for (const ObjectId id : document.objectsOn(shape.id)) {
        const Object& object = document[id];
        visit(object, shape.line.distanceOf(*object.place), object.offset);
    }
    constexpr double freeReach = 2 * roadsideReach;
    for (const ObjectId id : network.freeObjectsIn(shape.bounds.grown(freeReach))) {
        const Object& object = document[id];
        if (const auto hit = network.nearestRoad(object.position, freeReach); hit && hit->road == shape.id)
            visit(object, hit->at.distance + shape.line.poseAt(hit->at.distance).toLocal(object.position).y,
                  hit->at.offset);
    }
}

} // namespace

bool SeenObject::covers(Vec2 point) const
{
    if (!box.contains(point) || point.y > clipBottom)
        return false;
    if (isBlock)
        return true;
    // A coarse level forgives a click that just misses a thin post.
    const Texture::Level& level =
        sprite->level(std::max(0, sprite->mostHalvingsX() - 4), std::max(0, sprite->mostHalvingsY() - 4));
    const Vec2 within = point - box.min;
    const int x = std::min(int(within.x / box.size().x * level.width), level.width - 1);
    const int y = std::min(int(within.y / box.size().y * level.height), level.height - 1);
    return qAlpha(level.row(y)[mirrored ? level.width - 1 - x : x]) > 32;
}

std::vector<SeenObject> objectsSeen(const Network& network, const UnrolledRoad& road, const DriveCamera& camera,
                                    TextureStore& textures)
{
    const Document& document = network.document();
    std::vector<SeenObject> seen;
    const std::vector<Pass> passes = passesOf(road);
    for (const Pass& pass : passes) {
        forEachObjectBeside(network, *pass.stretch->shape, [&](const Object& object, double along, double offset) {
            const double distance = pass.stretch->toStage(along);
            const double depth = pass.depthAtStart + distance - pass.distances.min;
            // A building is in view until its far end has passed.
            const ObjectType& type = document[object.type];
            const double farEnd = type.block && &pass == &passes.front() ? type.block->depth * object.scale / 2 : 0;
            const bool inPass =
                Range{pass.distances.min - farEnd, pass.distances.max}.contains(distance) || !object.place;
            const double shownDepth = std::max(depth, camera.lens.nearLimit);
            const Strip* strip = inPass && depth + farEnd >= camera.lens.nearLimit ? road.stripAt(shownDepth) : nullptr;
            if (!strip)
                return;
            const Texture& sprite = type.block ? textures.facade(type.sprite) : textures.sprite(type.sprite);
            const Station station = road.stationAt(*strip, shownDepth);
            const double aside = offset * pass.stretch->sign();
            Bounds box = standingBox(station.at(aside), type.height * object.scale * station.scale, sprite);
            if (type.block) {
                box.min.x = station.at(aside - type.block->width * object.scale / 2).x;
                box.max.x = station.at(aside + type.block->width * object.scale / 2).x;
            }
            // A block's far end may be in the picture when its middle is not.
            if ((type.block || box.overlaps(camera.frame())) && box.min.y < strip->clipBottom)
                seen.push_back({object.id,
                                depth,
                                box,
                                strip->clipBottom,
                                &sprite,
                                object.mirrored,
                                type.block.has_value(),
                                {{aside, 0}}});
        });
    }
    std::stable_sort(seen.begin(), seen.end(),
                     [](const SeenObject& a, const SeenObject& b) { return a.depth > b.depth; });
    return seen;
}

} // namespace chicane
