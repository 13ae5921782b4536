#include "core/render/roadside.h"

namespace chicane {
namespace {

/// A building is sorted by its middle, but what stands between its far half and the road is in front of its wall.
void bringInFrontOfWalls(std::vector<SeenObject>& seen)
{
    const auto wallOf = [](const SeenObject& block) { return std::abs(block.foot.at.x) - block.halfFootprint().x; };
    for (auto next = seen.begin(); next != seen.end(); ++next) {
        if (!next->isBlock())
            continue;
        auto block = next;
        const double farEnd = block->depth + block->halfFootprint().y;
        // Nothing may pass in front of another building that it is behind.
        double wall = wallOf(*block);
        for (auto other = block; other != seen.begin() && (--other)->depth <= farEnd;) {
            if (other->isBlock())
                wall = std::min(wall, wallOf(*other));
            else if (std::abs(other->foot.at.x) < wall)
                block = std::rotate(other, other + 1, block + 1) - 1;
        }
    }
}

} // namespace

std::vector<SeenObject> objectsSeen(const DriveScene& scene, const UnrolledRoad& road, TextureStore& textures)
{
    const Document& document = scene.network.document();
    const DriveCamera& camera = scene.camera;
    const StageCamera& lens = camera.lens;
    std::vector<SeenObject> seen;
    const auto add = [&](SeenObject object, double depth, double offset, double lift) {
        // A building is in view until its far end has passed.
        const Vec2 half = object.halfFootprint();
        const double shownDepth = std::max(depth, lens.nearLimit);
        const double nearest = object.isBlock() ? camera.nearestSurface() : lens.nearLimit;
        const Strip* strip = depth + half.y >= nearest ? road.stripAt(shownDepth) : nullptr;
        if (!strip)
            return;
        const Station station = road.stationAt(*strip, shownDepth);
        object.depth = depth;
        object.foot = {{offset, 0}, lift};
        object.clipBottom = strip->clipBottom;
        object.standOn(station.at(offset, lift), object.height() * station.scale);
        if (object.isBlock()) {
            object.box.min.x = station.at(offset - half.x).x;
            object.box.max.x = station.at(offset + half.x).x;
        }
        // A block's far end, or a lamp's glow, may be in the picture when the rest is not.
        const double margin = object.type->lights.isEmpty() ? 0 : object.box.size().y / 2;
        const Bounds reach = object.box.grown(margin);
        if ((object.isBlock() || reach.overlaps(camera.frame())) && reach.min.y < strip->clipBottom)
            seen.push_back(object);
    };

    // Long buildings and the parts of prefabs reach into view from roads that are not in it.
    constexpr double overhang = 60;
    const Range inView{-overhang, lens.drawDistance};
    forEachPropBeside(
        scene.network, scene.path,
        passesOver(scene.path, {camera.distance - overhang, camera.distance + lens.drawDistance + overhang}),
        [&](const Prop& prop, double distance, double offset) {
            if (inView.contains(distance - camera.distance))
                add(SeenObject::of(document, prop, offset < 0, textures), distance - camera.distance, offset,
                    prop.lift);
        });
    const auto alwaysAway = [](double) { return 1.0; };
    for (const Mover& mover : moversOf(document, scene.path, camera, scene.moment, alwaysAway, textures))
        add(mover.seen, mover.ahead, mover.offset, 0);
    sortFarToNear(seen);
    bringInFrontOfWalls(seen);
    return seen;
}

} // namespace chicane
