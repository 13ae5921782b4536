#include "core/edit/prefabs.h"

#include "core/base/text.h"
#include "core/edit/objects.h"
#include "core/model/catalogue.h"
#include "core/network/prop.h"

namespace chicane {
namespace {

/// The inverse of expanded().
Part partOf(const Document& document, const Prop& prop, const Object& whole, const Footing& footing)
{
    const bool flipped = isShownMirrored(document[whole.type], whole.mirrored, whole.offset < 0);
    const Vec2 at = Pose{footing.position, footing.heading}.toLocal(prop.footing.position) / whole.scale;
    const double turn = document[prop.type].block ? degrees(wrapAngle(prop.footing.heading - footing.heading)) : 0;
    return {prop.type,
            roundTo(Vec2{flipped ? -at.x : at.x, at.y}, 0.01),
            roundTo(prop.scale / whole.scale, 0.01),
            prop.mirrored != (flipped && !document[prop.type].facesRoad),
            roundTo(flipped ? -turn : turn, 0.01),
            prop.tint};
}

} // namespace

Result<Made<Object>> groupIntoPrefab(const Network& network, const QList<ObjectId>& objects)
{
    Document result = network.document();
    if (objects.size() < 2)
        return failure(Text::tr("To make a prefab, select two or more objects"));
    QList<ObjectId> copies = objects;
    copies.removeIf([&](ObjectId id) { return !result[result[id].type].isPrefab(); });

    const bool extends = copies.size() == 1;
    for (const ObjectId id : objects) {
        const Object& object = result[id];
        if (object.layer != result[objects.front()].layer)
            return failure(Text::tr("The objects of a prefab must be on one layer"));
        if (!(extends && id == copies.front()) &&
            (!object.properties.isEmpty() || object.lift != 0 || object.collisionWidth))
            return failure(Text::tr("%1 has properties, a height above the ground or a solid width of its own, which a "
                                    "prefab's part cannot keep")
                               .arg(quoted(result[object.type].name)));
    }

    // A new prefab is anchored where the object nearest to the middle stood.
    Bounds bounds;
    for (const ObjectId id : objects)
        bounds.include(network.footing(id).position);
    const auto fromMiddle = [&](ObjectId id) { return norm(network.footing(id).position - bounds.centre()); };
    Object whole = result[extends ? copies.front()
                                  : *std::min_element(objects.begin(), objects.end(), [&](ObjectId a, ObjectId b) {
                                        return fromMiddle(a) < fromMiddle(b);
                                    })];
    const Footing footing = network.footing(whole.id);
    if (!extends) {
        const ObjectTypeId type = result.add(ObjectType{{}, freeName<ObjectType>(result, "Prefab"), {}});
        whole = {whole.id, type, whole.place, whole.offset, whole.position, 1, false, whole.heading};
        whole.layer = result[whole.id].layer;
    }

    ObjectType prefab = result[whole.type];
    for (const ObjectId id : objects) {
        if (extends && id == whole.id)
            continue;
        for (const Prop& prop : propsOf(network, network.document()[id]))
            prefab.parts.append(partOf(result, prop, whole, footing));
        if (id != whole.id)
            result.remove(id);
    }
    result.put(prefab);
    result.put(whole);
    return Made<Object>{result, whole.id};
}

Document unpackPrefabs(const Network& network, const QList<ObjectId>& objects)
{
    const Document& document = network.document();
    Document result = document;
    for (const ObjectId id : objects) {
        if (!document[document[id].type].isPrefab())
            continue;
        for (const Prop& prop : propsOf(network, document[id])) {
            Object object = document[id];
            object.type = prop.type;
            object.place.reset();
            object.scale = prop.scale;
            object.mirrored = prop.mirrored;
            object.tint = prop.tint;
            object.heading = document[prop.type].block ? roundTo(degrees(wrapAngle(prop.footing.heading)), 0.01) : 0;
            result.add(standingAt(network, object, prop.footing.position));
        }
        result.remove(id);
    }
    return result;
}

} // namespace chicane
