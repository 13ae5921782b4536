#include "core/art/easel.h"

#include "core/art/atlas_regions.h"
#include "core/base/text.h"
#include "core/model/limits.h"

namespace chicane {
namespace {

using PictureSlots = QList<std::pair<QString, Asset*>>;

PictureSlots pictureSlots(RoadType& type)
{
    PictureSlots found{{Text::tr("Atlas"), &type.texture}};
    if (!type.left.texture.path.isEmpty())
        found.append({Text::tr("Left verge"), &type.left.texture});
    if (!type.right.texture.path.isEmpty())
        found.append({Text::tr("Right verge"), &type.right.texture});
    return found;
}

PictureSlots pictureSlots(ObjectType& type)
{
    if (type.isPrefab())
        return {};
    PictureSlots found{{type.block ? Text::tr("Facade") : Text::tr("Sprite"), &type.sprite}};
    if (type.block && !type.block->windows.path.isEmpty())
        found.append({Text::tr("Windows"), &type.block->windows});
    if (type.vehicle && !type.vehicle->front.path.isEmpty())
        found.append({Text::tr("Front"), &type.vehicle->front});
    return found;
}

/// The nearest backdrop comes first.
PictureSlots pictureSlots(Environment& environment)
{
    PictureSlots found;
    for (Backdrop& backdrop : environment.backdrops)
        found.prepend({Text::tr("Backdrop %1").arg(found.size() + 1), &backdrop.image});
    found.append({Text::tr("Ground"), &environment.ground});
    if (!environment.moon.path.isEmpty())
        found.append({Text::tr("Moon"), &environment.moon});
    return found;
}

/// With a margin in which to see how it repeats, as shares of its height.
Easel tileEasel(double aspect, Vec2 margin)
{
    const Bounds picture{{0, 0}, {aspect, 1}};
    return {picture, {-margin, picture.max + margin}};
}

Easel backdropEasel(const Environment& environment, qsizetype layer, double aspect)
{
    Easel easel = tileEasel(aspect, {0.25, 0});
    const double waterline = environment.backdrops[layer].waterline;
    const Range across{easel.shown.min.x, easel.shown.max.x};
    easel.marks.addBox({{across.min, waterline}, {across.max, 1}}, Ink::Camera, Overlay::Stroke::Filled);
    easel.hint = Text::tr("Drag the waterline to where the picture meets the horizon");
    easel.grips.push_back({{aspect / 2, waterline},
                           Overlay::Shape::Diamond,
                           Text::tr("Move waterline"),
                           Text::tr("What is below the waterline is drawn below the horizon, as water"),
                           dragOf(environment.id,
                                  [layer](Environment& own, Vec2 to, bool) {
                                      own.backdrops[layer].waterline = limits::fraction.clamp(roundTo(to.y, 0.001));
                                  }),
                           Text::tr("Waterline %1").arg(roundedNumber(waterline, 3)),
                           across});
    return easel;
}

Easel easelOf(const RoadType& type, qsizetype picture, double aspect)
{
    return picture == 0 ? atlasEasel(type) : tileEasel(aspect, {0, 0.1});
}

Easel easelOf(const ObjectType& type, qsizetype picture, double aspect)
{
    if (type.block)
        return tileEasel(aspect, {0.25, 0.25});
    return picture == 0 ? spriteEasel(type, aspect) : frontEasel(type, aspect);
}

Easel easelOf(const Environment& environment, qsizetype picture, double aspect)
{
    const qsizetype backdrops = environment.backdrops.size();
    if (picture < backdrops)
        return backdropEasel(environment, backdrops - 1 - picture, aspect);
    return tileEasel(aspect, picture == backdrops ? Vec2{0.25, 0.25} : Vec2());
}

} // namespace

QList<Picture> picturesOf(const Document& document, const TypeId& type)
{
    QList<Picture> pictures;
    std::visit(
        [&](auto id) {
            auto record = document[id];
            for (const auto& [title, asset] : pictureSlots(record))
                pictures.append({title, *asset});
        },
        type);
    return pictures;
}

Document withPicture(Document document, const TypeId& type, qsizetype picture, const Asset& asset)
{
    std::visit(
        [&](auto id) { document.change(id, [&](auto& record) { *pictureSlots(record).at(picture).second = asset; }); },
        type);
    return document;
}

Easel easelFor(const Document& document, const TypeId& type, qsizetype picture, double aspect)
{
    return std::visit([&](auto id) { return easelOf(document[id], picture, aspect); }, type);
}

RoadType withWidthInTexture(RoadType type, double widthInTexture, bool resizes)
{
    const double drawn = type.drawnWidth();
    if (resizes) {
        type.widthInTexture = limits::widthInTexture.clamp(widthInTexture);
    } else if (widthInTexture != type.widthInTexture) {
        const Range possible{drawn / limits::width.max, drawn / limits::width.min};
        type.widthInTexture = limits::widthInTexture.clamp(possible.clamp(widthInTexture));
        type.width = limits::width.clamp(drawn / type.widthInTexture);
    }
    return type;
}

void lightUp(Overlay& overlay, std::vector<Vec2> outline, bool wash)
{
    if (outline.empty())
        return;
    outline.push_back(outline.front());
    // Twice, to stand out on any artwork.
    overlay.lines.insert(overlay.lines.end(), wash ? 2 : 0, {outline, Ink::Selected, Overlay::Stroke::Filled});
    overlay.lines.push_back({outline, Ink::Selected});
}

Easel atlasEasel(const RoadType& type)
{
    constexpr double repeatShown = 0.04;
    const double half = type.widthInTexture / 8;
    Easel easel;
    easel.strip = {{-repeatShown, straightCentre() - half}, {1 + repeatShown, straightCentre() + half}};
    easel.hint = Text::tr("Drag the straight's edge to crop it · Point at a piece to find it on the plan");
    for (const AtlasRegion& region : regionsInUse(type.widthInTexture)) {
        Outline ring = region.outline;
        ring.push_back(ring.front());
        easel.marks.lines.push_back(
            {ring, Ink::Camera, region.part == AtlasPart::Patch ? Overlay::Stroke::Dashed : Overlay::Stroke::Solid});
        for (const Joint& joint : region.joints)
            easel.marks.lines.push_back(
                {{joint.at(joint.clear.min), joint.at(joint.clear.max)}, Ink::Selected, Overlay::Stroke::Dashed});
    }
    for (const double side : {-1.0, 1.0}) {
        easel.grips.push_back(
            {{0.5, straightCentre() + side * half},
             Overlay::Shape::Diamond,
             Text::tr("Crop atlas"),
             Text::tr("Drag to set the width in texture. The road stays as wide as it is · Shift lets it change"),
             dragOf(type.id,
                    [side](RoadType& own, Vec2 to, bool shifted) {
                        // It rests at 1, past which the type is a decal.
                        const double wanted = roundTo(8 * side * (to.y - straightCentre()), 0.005);
                        own = withWidthInTexture(own, Range{1, 1.06}.contains(wanted) ? 1 : wanted, shifted);
                    }),
             side < 0 ? QString()
                      : Text::tr("Width in texture %1 · %2 m wide")
                            .arg(roundedNumber(type.widthInTexture, 3), roundedNumber(type.drawnWidth(), 2)),
             {0, 1}});
    }
    return easel;
}

} // namespace chicane
