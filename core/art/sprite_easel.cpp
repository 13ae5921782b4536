#include "core/art/easel.h"

#include "core/base/text.h"
#include "core/geometry/pose.h"
#include "core/model/limits.h"

namespace chicane {
namespace {

/// A sprite in metres, with the middle of its bottom edge at the origin. Handles are on its middle pose.
struct SpriteFrame {
    Bounds picture;
    Bounds pose;

    SpriteFrame(const ObjectType& type, double aspect)
        : picture{{-type.height * aspect / 2, -type.height}, {type.height * aspect / 2, 0}}
    {
        const double width = picture.size().x / type.poses();
        const int middle = type.poses() / 2;
        pose = {{picture.min.x + middle * width, picture.min.y}, {picture.min.x + (middle + 1) * width, 0}};
    }

    Vec2 pointAt(Vec2 shares) const { return pose.min + Vec2{shares.x * pose.size().x, shares.y * pose.size().y}; }

    /// Unless `free`, it rests on the edges and in the middle.
    Vec2 sharesAt(Vec2 point, bool free) const
    {
        const auto share = [&](double along, double length) {
            const double exact = along / length;
            const bool rests = !free && std::abs(exact - roundTo(exact, 0.5)) * length < 0.012 * pose.size().y;
            return limits::pictureShare.clamp(roundTo(exact, rests ? 0.5 : 0.001));
        };
        return {share(point.x - pose.min.x, pose.size().x), share(point.y - pose.min.y, pose.size().y)};
    }
};

QString metresText(double length)
{
    return Text::tr("%1 m").arg(roundedNumber(length, 2));
}

Overlay::Line circleAround(Vec2 centre, double radius, Ink ink, Overlay::Stroke stroke)
{
    constexpr int sides = 40;
    Overlay::Line circle{{}, ink, stroke};
    for (int i = 0; i <= sides; ++i)
        circle.points.push_back(centre + directionOf(2 * pi * i / sides) * radius);
    return circle;
}

/// The ground, and a person standing on it to judge the size by.
void addScale(Easel& easel, double ground)
{
    const Vec2 foot{easel.picture.min.x - 0.45, ground};
    const std::vector<Vec2> side{{0, -0.8},     {0.05, 0},     {0.17, 0},     {0.17, -1.3},
                                 {0.21, -0.82}, {0.28, -0.82}, {0.25, -1.46}, {0, -1.53}};
    Overlay::Line body{{}, Ink::Plain, Overlay::Stroke::Filled};
    for (const Vec2 point : side)
        body.points.push_back(foot + point);
    for (auto point = side.rbegin(); point != side.rend(); ++point)
        body.points.push_back(foot + Vec2{-point->x, point->y});
    easel.marks.lines.push_back(body);
    easel.marks.lines.push_back(circleAround(foot + Vec2{0, -1.68}, 0.12, Ink::Plain, Overlay::Stroke::Filled));
    easel.marks.lines.push_back({{foot - Vec2{0.4, 0}, {easel.picture.max.x + 0.2, ground}}, Ink::Stage});
}

void addCollision(Easel& easel, const ObjectType& type, Vec2 anchor)
{
    // Above the ground, so that it can be told from the anchor even when it has no width.
    const double row = anchor.y - 0.1 * type.height;
    const double half = type.collisionWidth / 2;
    easel.marks.addBox({{anchor.x - half, row}, {anchor.x + half, anchor.y}}, Ink::Warning, Overlay::Stroke::Filled);
    for (const double side : {1.0, -1.0}) {
        const QString label = half > 0 ? Text::tr("Solid for %1").arg(metresText(2 * half)) : Text::tr("Not solid");
        easel.grips.push_back({{anchor.x + side * half, row},
                               Overlay::Shape::Square,
                               Text::tr("Change collision width"),
                               Text::tr("Drag to set the width that cars hit. With none, they pass through"),
                               dragOf(type.id,
                                      [anchor](ObjectType& own, Vec2 to, bool) {
                                          own.collisionWidth = limits::collisionWidth.clamp(
                                              roundTo(2 * std::abs(to.x - anchor.x), 0.05));
                                      }),
                               side > 0 ? label : QString()});
    }
}

void addLightGrips(Easel& easel, const ObjectType& type, const SpriteFrame& frame, qsizetype index)
{
    const Light& light = type.lights[index];
    const Vec2 centre = frame.pointAt(light.at);
    easel.marks.lines.push_back(circleAround(centre, light.radius, Ink::Guide, Overlay::Stroke::Dashed));
    Grip grip{centre,
              Overlay::Shape::Ring,
              Text::tr("Move light"),
              Text::tr("Drag the light · Double-click to remove it"),
              dragOf(type.id, [frame, index](ObjectType& own, Vec2 to,
                                             bool) { own.lights[index].at = frame.sharesAt(to, true); }),
              QString::number(index + 1)};
    grip.remove = [id = type.id, index](Document document) {
        document.change(id, [&](ObjectType& own) { own.lights.removeAt(index); });
        return document;
    };
    easel.grips.push_back(grip);
    easel.grips.push_back({centre + unit({1, -1}) * light.radius, Overlay::Shape::Circle, Text::tr("Resize light"),
                           Text::tr("Drag to set how far the light glows"),
                           dragOf(type.id, [centre, index](ObjectType& own, Vec2 to, bool) {
                               own.lights[index].radius = limits::lightRadius.clamp(roundTo(norm(to - centre), 0.01));
                           })});
}

/// Headlights go on a vehicle's front, if it has a picture of that.
void addLights(Easel& easel, const ObjectType& type, const SpriteFrame& frame, bool front)
{
    const bool hasFront = type.vehicle && !type.vehicle->front.path.isEmpty();
    for (qsizetype light = 0; light < type.lights.size(); ++light) {
        if (!hasFront || front == (type.lights[light].kind == LightKind::Head))
            addLightGrips(easel, type, frame, light);
    }
    Light usual;
    usual.radius = limits::lightRadius.clamp(roundTo(type.height / 6, 0.01));
    if (front) {
        usual.kind = LightKind::Head;
    } else if (type.vehicle) {
        usual.kind = LightKind::Tail;
        usual.colour = {0xffff3020};
    }
    easel.addLight = [id = type.id, frame, usual](Document document, Vec2 at) {
        document.change(id, [&](ObjectType& own) { own.lights.emplaceBack(usual).at = frame.sharesAt(at, true); });
        return document;
    };
}

void addPoses(Easel& easel, const ObjectType& type)
{
    const Bounds picture = easel.picture;
    const double width = picture.size().x / type.poses();
    for (int pose = 1; pose < type.poses(); ++pose) {
        const double x = picture.min.x + pose * width;
        easel.marks.lines.push_back({{{x, picture.min.y}, {x, 0}}, Ink::Camera, Overlay::Stroke::Dashed});
    }
    easel.grips.push_back({{picture.min.x + width, 0.75 * picture.min.y},
                           Overlay::Shape::Diamond,
                           Text::tr("Change poses"),
                           Text::tr("Drag to the end of the first pose. They run from turning left to turning right"),
                           dragOf(type.id,
                                  [picture](ObjectType& own, Vec2 to, bool) {
                                      const double poses = picture.size().x / std::max(1e-9, to.x - picture.min.x);
                                      own.vehicle->poses = int(limits::poses.clamp(std::round(poses)));
                                  }),
                           Text::tr("Poses: %1").arg(type.poses())});
}

} // namespace

Easel spriteEasel(const ObjectType& type, double aspect)
{
    const SpriteFrame frame(type, aspect);
    const Vec2 anchor = frame.pointAt(type.anchor);
    Easel easel{frame.picture};
    easel.hint = Text::tr("Drag the anchor, the height and the solid width · Double-click to add a night light");
    addScale(easel, anchor.y);
    easel.grips.push_back({anchor, Overlay::Shape::Arrow, Text::tr("Move anchor"),
                           Text::tr("Drag to the point that stands on the ground · Shift does not snap"),
                           dragOf(type.id, [frame](ObjectType& own, Vec2 to, bool shifted) {
                               own.anchor = frame.sharesAt(to, shifted);
                           })});
    easel.grips.push_back({{frame.pose.centre().x, frame.pose.min.y},
                           Overlay::Shape::Diamond,
                           Text::tr("Change height"),
                           Text::tr("Drag to set the size. The figure is 1.8 m tall"),
                           dragOf(type.id, [](ObjectType& own, Vec2 to,
                                              bool) { own.height = limits::objectHeight.clamp(roundTo(-to.y, 0.01)); }),
                           Text::tr("%1 × %2").arg(roundedNumber(frame.pose.size().x, 2), metresText(type.height)),
                           {frame.picture.min.x, frame.picture.max.x}});
    addCollision(easel, type, anchor);
    addLights(easel, type, frame, false);
    if (type.vehicle)
        addPoses(easel, type);
    return easel;
}

Easel frontEasel(ObjectType type, double aspect)
{
    type.vehicle->poses = 1;
    const SpriteFrame frame(type, aspect);
    Easel easel{frame.picture};
    easel.hint = Text::tr("Drag the headlights · Double-click to add one");
    addScale(easel, frame.pointAt(type.anchor).y);
    addLights(easel, type, frame, true);
    return easel;
}

} // namespace chicane
