#include "core/tools/preview_gestures.h"

#include "core/base/text.h"
#include "core/edit/objects.h"
#include "core/edit/profile.h"

namespace chicane {
namespace {

/// As a pseudo-3D game has it: x is the offset and y the distance.
std::optional<Vec2> onUnrolledGround(const DriveScene& scene, Vec2 pixel)
{
    const std::optional<Station> station = stationUnder(scene, pixel);
    if (!station)
        return {};
    return Vec2{(pixel.x - station->centre.x) / station->scale, scene.camera.distance + station->depth};
}

/// Where an object is in those terms, if it belongs to a road of the stage.
std::optional<Vec2> unrolledPlaceOf(const DriveScene& scene, const Object& object)
{
    const std::optional<double> distance =
        object.place ? scene.path.distanceOf(object.place->road,
                                             scene.network.shape(object.place->road)->line.distanceOf(*object.place))
                     : std::nullopt;
    if (!distance || scene.projection != DriveProjection::Classic)
        return {};
    return Vec2{object.offset * scene.path.stretchAt(*distance).sign(), *distance};
}

struct DraggedObject {
    ObjectId id;
    Vec2 position;
    std::optional<Vec2> unrolled;
};

} // namespace

std::unique_ptr<Gesture> dragInPreview(Editor& editor, const DriveScene& scene, Vec2 foot, const Pointer& pointer)
{
    std::vector<DraggedObject> objects;
    for (const ObjectId id : idsIn<Object>(editor.selection()))
        objects.push_back({id, editor.network().footing(id).position, unrolledPlaceOf(scene, editor.document()[id])});

    const auto stepOf = [foot](const DriveScene& view, Vec2 pixel, const auto& under) -> std::optional<Vec2> {
        const std::optional<Vec2> from = under(view, foot);
        const std::optional<Vec2> to = under(view, pixel);
        return from && to ? std::optional(*to - *from) : std::nullopt;
    };
    return std::make_unique<EditGesture>(
        editor, Text::tr("Move"), [=, &editor, slip = foot - pointer.at](Document document, const Pointer& now) {
            // Over the horizon there is no ground, and the objects stay where they last were.
            const std::optional<Vec2> onPlan = stepOf(scene, now.at + slip, groundUnder);
            const std::optional<Vec2> unrolled = stepOf(scene, now.at + slip, onUnrolledGround);
            if (!onPlan)
                return editor.document();
            for (const DraggedObject& dragged : objects) {
                Object object = document[dragged.id];
                if (dragged.unrolled && unrolled) {
                    const Vec2 to = roundTo(*dragged.unrolled + *unrolled, 0.01);
                    const double distance = scene.path.within(to.y);
                    object.place = placeOnStage(scene.path, distance);
                    object.offset = to.x * scene.path.stretchAt(distance).sign();
                } else {
                    object = standingAt(editor.network(), object, dragged.position + *onPlan);
                }
                document.put(object);
            }
            return document;
        });
}

} // namespace chicane
