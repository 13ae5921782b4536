#include "core/render/world.h"

#include "core/render/paving.h"

namespace chicane {

void addWorld(WorldCanvas& canvas, const Network& network, const Bounds& frame, const WorldContents& contents,
              TextureStore& textures)
{
    const Projector& view = canvas.projector();
    const bool solid = canvas.shading() != Shading::Wireframe;
    const bool asSage = network.document().settings().asSage;
    auto [grounded, bridges] = contents.roads ? roadsInView(network, view) : std::array<RoadsInView, 2>();
    if (asSage)
        grounded = {};
    const std::vector<SeenObject> objects = canvas.shading() == Shading::Mask
                                                ? std::vector<SeenObject>()
                                                : objectsSeen(network, view, frame, contents.objects, textures);

    // With a depth buffer, all that is solid goes first, so that it hides what is behind it. From above, order does
    // that.
    if (view.seesSides()) {
        if (solid) {
            addRoadBeds(canvas, network, grounded, contents.cover);
            addBridgeWorks(canvas, network, bridges);
        }
        addBlocks(canvas, network, objects);
    }
    if (asSage && contents.roads)
        addSagePaving(canvas, network, textures);
    addPaving(canvas, network, grounded, textures);
    if (canvas.textured()) {
        addShadows(canvas, network, objects);
        addBridgeShadows(canvas, network, bridges);
    }
    if (!view.seesSides()) {
        addBlocks(canvas, network, objects);
        if (canvas.textured())
            addBridgeWorks(canvas, network, bridges);
    }
    addPaving(canvas, network, bridges, textures);
    addSprites(canvas, objects);
}

} // namespace chicane
