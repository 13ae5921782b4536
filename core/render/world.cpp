#include "core/render/world.h"

#include "core/render/paving.h"
#include "core/render/world_trackside.h"

namespace chicane {

void addWorld(WorldCanvas& canvas, const TracksideContext& context, const WorldContents& contents,
              const std::vector<SeenObject>& objects)
{
    const Network& network = context.network;
    TextureStore& textures = context.textures;
    const Projector& view = canvas.projector();
    const bool solid = canvas.shading() != Shading::Wireframe;
    const bool asSage = network.document().settings().asSage;
    auto [grounded, bridges] =
        contents.roads ? roadsInView(network, view, contents.onlyRoads) : std::array<RoadsInView, 2>();
    if (asSage)
        grounded = {};
    WorldTrackside trackside(canvas, context);

    // With a depth buffer, all that is solid goes first, so that it hides what is behind it. From above, order does
    // that.
    if (view.seesSides() && solid) {
        addRoadBeds(canvas, network, grounded, contents.cover);
        addBridgeWorks(canvas, network, bridges);
    }
    trackside.addBeneath();
    if (view.seesSides())
        addBlocks(canvas, objects, textures);
    canvas.addPainter(contents.distantRoads);
    if (asSage && contents.roads && !contents.distantRoads)
        addSagePaving(canvas, network, textures);
    addPaving(canvas, network, grounded, textures);
    if (canvas.textured()) {
        addShadows(canvas, objects);
        addBridgeShadows(canvas, network, bridges);
    }
    if (!view.seesSides()) {
        addBlocks(canvas, objects, textures);
        if (canvas.textured())
            addBridgeWorks(canvas, network, bridges);
    }
    canvas.addPainter(contents.distantBlocks);
    addPaving(canvas, network, bridges, textures);
    trackside.addOnRoads();
    for (const SeenObject& object : objects) {
        trackside.addBeyond(object.depth);
        if (!object.isBlock())
            canvas.addFigure(object);
    }
    trackside.addBeyond(std::numeric_limits<double>::lowest());
}

} // namespace chicane
