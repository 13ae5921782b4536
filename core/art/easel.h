#pragma once

#include "core/art/type_edits.h"
#include "core/geometry/bounds.h"
#include "core/tools/overlay.h"

#include <functional>

// One of a type's pictures, set up to be looked at and dragged about. On an easel y runs down, in units that suit
// the picture: an atlas's texture coordinates, or a sprite's metres.

namespace chicane {

/// A point or a line that can be dragged.
struct Grip {
    /// `base` is the document as the drag found it.
    using Drag = std::function<Document(const Document& base, Vec2 to, bool shifted)>;

    Vec2 at;
    Overlay::Shape shape = Overlay::Shape::Diamond;
    QString edit; ///< Names the undo step.
    QString hint;
    Drag drag;
    QString label = {};
    Range line = {}; ///< It can also be taken anywhere on this stretch of its row.
    std::function<Document(const Document&)> remove = {};
};

struct Easel {
    Bounds picture{{0, 0}, {1, 1}};
    Bounds shown = picture; ///< The picture repeats to fill this...
    Bounds strip = {};      ///< ...and this.
    Overlay marks = {};     ///< In the easel's units.
    std::vector<Grip> grips = {};
    QString hint = {};
    std::function<Document(const Document&, Vec2 at)> addLight = {};
};

struct Picture {
    QString title;
    Asset asset;
};

/// The main one first.
QList<Picture> picturesOf(const Document& document, const TypeId& type);
Document withPicture(Document document, const TypeId& type, qsizetype picture, const Asset& asset);

/// `aspect` is the picture's width over its height.
Easel easelFor(const Document& document, const TypeId& type, qsizetype picture, double aspect);

Easel atlasEasel(const RoadType& type);
Easel spriteEasel(const ObjectType& type, double aspect);
/// Of a vehicle.
Easel frontEasel(ObjectType type, double aspect);

/// Crops the atlas. Unless `resizes`, RoadWidth changes too, so that the road is drawn as wide as before.
RoadType withWidthInTexture(RoadType type, double widthInTexture, bool resizes);

/// Marks a shape as the one that is pointed at. A `wash` draws the eye to it, but hides its true colours.
void lightUp(Overlay& overlay, std::vector<Vec2> outline, bool wash);

/// A drag that changes one record.
template <class Type>
Grip::Drag dragOf(Id<Type> id, auto modify)
{
    return [id, modify](Document document, Vec2 to, bool shifted) {
        document.change(id, [&](Type& type) { modify(type, to, shifted); });
        return document;
    };
}

} // namespace chicane
