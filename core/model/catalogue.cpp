#include "core/model/catalogue.h"

#include "core/base/text.h"
#include "core/model/span_presets.h"

namespace chicane {
namespace {

RoadType bundledRoad(const QString& name, const QString& atlas, double width, int lanesEachWay, double grip,
                     const Verge& verge)
{
    RoadType type;
    type.name = name;
    type.texture = Asset::bundled(QStringLiteral("roads/%1.webp").arg(atlas));
    type.width = width;
    type.lanes = QList<LaneDirection>(lanesEachWay, LaneDirection::Backward) +
                 QList<LaneDirection>(lanesEachWay, LaneDirection::Forward);
    type.grip = grip;
    type.left = type.right = verge;
    return type;
}

/// A decal: one short straight, drawn three times as wide as its type.
RoadType helipad()
{
    RoadType type = bundledRoad("Helipad", {}, 5, 0, 1, {});
    type.texture = Asset::bundled(u"roads/helipad.svg");
    type.widthInTexture = 3;
    return type;
}

Verge bundledVerge(const QString& name, double width)
{
    return {Asset::bundled(QStringLiteral("ground/verge-%1.webp").arg(name)), width};
}

Backdrop bundledBackdrop(const QString& name, double parallax, Colour tint = untinted)
{
    return {Asset::bundled(QStringLiteral("backdrops/%1.svg").arg(name)), parallax, 1, 0, tint};
}

Environment coast()
{
    Environment around;
    around.name = "Coast";
    around.fog = 0.35;
    around.backdrops = {bundledBackdrop("clouds", 0.8), bundledBackdrop("bay", 1), bundledBackdrop("headlands", 1.25)};
    around.backdrops[1].waterline = 0.8;
    around.backdrops[1].rise = 16;
    return around;
}

Environment sunset()
{
    Environment around = coast();
    around.name = "Sunset";
    around.sky = {0xff55509e};
    around.haze = {0xffffb377};
    around.fog = 0.45;
    around.light = {0xffffc9a6};
    around.lamps = 0.5;
    around.backdrops[0].tint = {0xffffc2b0};
    around.backdrops[1].tint = {0xffe8b0c0};
    around.backdrops[2].tint = {0xffc8a4a8};
    return around;
}

Environment night()
{
    Environment around;
    around.name = "Night";
    around.sky = {0xff070a24};
    around.haze = {0xff2a2860};
    around.fog = 0.6;
    around.light = {0xff4c5684};
    around.groundTint = {0xff8090b0};
    around.backdrops = {bundledBackdrop("night-hills", 1), bundledBackdrop("skyline", 1.2)};
    around.moon = Asset::bundled(u"sprites/moon.svg");
    around.hueDrift = 35;
    around.stars = around.lamps = 1;
    around.glow = 0.7;
    around.groundLines = 0.5;
    return around;
}

template <class Type>
const Type& named(const QList<Type>& types, const QString& name)
{
    return *std::find_if(types.begin(), types.end(), [&](const Type& type) { return type.name == name; });
}

template <class Type>
QList<Type> bundledThenOwn(const Document& document, const QList<Type>& bundled)
{
    QList<Type> types = bundled;
    for (const Type& own : document.all<Type>()) {
        const auto original = std::find_if(types.begin(), types.end(),
                                           [&](const Type& type) { return !type.id && type.name == own.name; });
        (original == types.end() ? types.emplaceBack() : *original) = own;
    }
    return types;
}

/// From the name alone, so that it stays when the catalogue grows.
template <class Type>
void putOriginal(Document& originals, Type type)
{
    type.id = {};
    for (const QChar letter : std::as_const(type.name))
        type.id = {IdSource(type.id.value ^ letter.unicode()).next()};
    originals.put(type);
}

} // namespace

// Names are project data and are not translated, so that an import gives the same bytes in every language.
const QList<RoadType>& bundledRoadTypes()
{
    static const QList<RoadType> types{
        bundledRoad("Two-lane", "two-lane", 7.8, 1, 1, bundledVerge("gravel", 1.6)),
        bundledRoad("Four-lane", "four-lane", 14.4, 2, 1, bundledVerge("pavement", 2)),
        bundledRoad("Street", "two-lane", 7.8, 1, 1, bundledVerge("pavement", 2)),
        bundledRoad("Circuit", "two-lane", 7.8, 1, 1.1, bundledVerge("kerb", 1)),
        bundledRoad("Cobbles", "cobbles", 6.5, 1, 0.85, bundledVerge("pavement", 1.8)),
        bundledRoad("Gravel", "gravel", 6, 1, 0.7, {}),
        bundledRoad("Dirt", "dirt", 4.5, 1, 0.6, {}),
        helipad(),
    };
    return types;
}

const QList<Environment>& bundledEnvironments()
{
    static const QList<Environment> environments{Environment(), coast(), sunset(), night()};
    return environments;
}

const Environment& bundledEnvironment(const QString& name)
{
    return named(bundledEnvironments(), name);
}

const RoadType& bundledRoadType(const QString& name)
{
    return named(bundledRoadTypes(), name);
}

const ObjectType& bundledObjectType(const QString& name)
{
    return named(bundledObjectTypes(), name);
}

const Document& bundledOriginals()
{
    static const Document all = [] {
        Document originals;
        const auto putAll = [&](const auto& types) {
            for (const auto& type : types)
                putOriginal(originals, type);
        };
        putAll(bundledRoadTypes());
        putAll(bundledObjectTypes());
        putAll(bundledEnvironments());
        for (const SpanPreset& preset : bundledSpans()) {
            if (preset.custom)
                putOriginal(originals, *preset.custom);
        }
        return originals;
    }();
    return all;
}

Document newProject()
{
    Document document;
    adopt(document, bundledRoadTypes().front());
    Stage stage;
    stage.name = QStringLiteral("Stage 1");
    document.add(stage);
    return document;
}

QList<RoadType> availableRoadTypes(const Document& document)
{
    return bundledThenOwn(document, bundledRoadTypes());
}

QList<ObjectType> availableObjectTypes(const Document& document)
{
    return bundledThenOwn(document, bundledObjectTypes());
}

QList<Environment> availableEnvironments(const Document& document)
{
    return bundledThenOwn(document, bundledEnvironments());
}

} // namespace chicane
