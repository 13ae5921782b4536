// The bundled object types.

#include "core/model/catalogue.h"

namespace chicane {
namespace {

constexpr Colour warmLight{0xffffd9a0};
constexpr Colour whiteLight{0xffeaf2ff};
constexpr Colour redLight{0xffff2a1e};
constexpr Colour amberLight{0xffffa21e};
constexpr Colour blueLight{0xff2a6bff};

/// A light, and its twin on the picture's other side.
QList<Light> pairOf(LightKind kind, Vec2 at, Colour colour, double radius)
{
    return {{kind, at, colour, radius}, {kind, {1 - at.x, at.y}, colour, radius}};
}

ObjectType sprite(const QString& name, const QString& file, double height, double collisionWidth,
                  const QList<Light>& lights = {})
{
    ObjectType type{{}, name, Asset::bundled(QStringLiteral("sprites/%1.svg").arg(file)), height};
    type.collisionWidth = collisionWidth;
    type.lights = lights;
    return type;
}

ObjectType facingRoad(ObjectType type)
{
    type.facesRoad = true;
    return type;
}

ObjectType building(const QString& name, const QString& facade, double height, Block block)
{
    block.windows = Asset::bundled(QStringLiteral("facades/%1-lights.svg").arg(facade));
    ObjectType type{{}, name, Asset::bundled(QStringLiteral("facades/%1.svg").arg(facade)), height, block};
    type.collisionWidth = block.width;
    return type;
}

struct Body {
    double height;
    double width;
    double length;
    double pace;
    bool painted;
};

ObjectType trafficVehicle(const QString& name, const QString& file, const Body& body, Vec2 tail, Vec2 head,
                          Vec2 indicator)
{
    const auto picture = [&](const char* end) {
        return Asset::bundled(QStringLiteral("vehicles/%1-%2.svg").arg(file, end));
    };
    ObjectType type{{}, name, picture("rear"), body.height};
    type.collisionWidth = body.width;
    type.vehicle = {1, picture("front"), body.length, body.pace, body.painted};
    type.lights = pairOf(LightKind::Tail, tail, redLight, 0.55) + pairOf(LightKind::Head, head, whiteLight, 1.1) +
                  pairOf(LightKind::Indicator, indicator, amberLight, 0.6);
    return type;
}

ObjectType policeCar()
{
    ObjectType type = trafficVehicle("Police car", "police", {1.58, 1.8, 4.6, 1.25, false}, {0.192, 0.525},
                                     {0.187, 0.576}, {0.091, 0.525});
    type.lights << Light{LightKind::Beacon, {0.343, 0.032}, redLight, 1.8}
                << Light{LightKind::Beacon, {0.657, 0.032}, blueLight, 1.8};
    return type;
}

ObjectType sportsCar()
{
    ObjectType type{{}, "Sports car", Asset::bundled(u"vehicles/player.webp"), 2.25};
    type.collisionWidth = 1.8;
    type.vehicle = {3, {}, 4, 1.2, false};
    type.lights = pairOf(LightKind::Tail, {0.177, 0.804}, redLight, 0.3);
    return type;
}

} // namespace

const QList<ObjectType>& bundledObjectTypes()
{
    static const QList<ObjectType> types{
        sprite("Olive", "olive", 5.28, 0.9),
        sprite("Umbrella pine", "umbrella-pine", 10.6, 0.9),
        sprite("Cypress", "cypress", 9.97, 0.7),
        sprite("Cork oak", "cork-oak", 7.09, 0.9),
        sprite("Palm", "palm", 8.87, 0.6),
        sprite("Fir", "fir", 12, 0.8),
        sprite("Bush", "bush", 1.26, 0),
        sprite("Oleander", "oleander", 2.56, 1.6),
        sprite("Agave", "agave", 1.39, 1),
        sprite("Prickly pear", "prickly-pear", 1.77, 1.3),
        sprite("Reeds", "reeds", 2.1, 0),
        sprite("Rock", "rock", 0.81, 1.3),
        sprite("Boulder", "boulder", 2.86, 3.8),
        sprite("Crag", "crag", 9.01, 7),
        facingRoad(sprite("Chevron", "chevron-left", 1.63, 1.5)),
        sprite("Left chevron", "chevron-left", 1.63, 1.5),
        sprite("Right chevron", "chevron-right", 1.63, 1.5),
        sprite("Left bend sign", "sign-bend-left", 2.61, 0.2),
        sprite("Right bend sign", "sign-bend-right", 2.61, 0.2),
        sprite("Speed sign", "sign-speed", 2.59, 0.2),
        sprite("Highway sign", "highway-sign", 5.6, 3),
        sprite("Road works sign", "road-works-sign", 1.7, 1),
        facingRoad(
            sprite("Arrow board", "arrow-board", 3.3, 1.7, pairOf(LightKind::Beacon, {0.121, 0.03}, amberLight, 1))),
        sprite("Marker post", "marker-post", 1, 0.15),
        sprite("Cone", "cone", 0.7, 0.4, {{LightKind::Steady, {0.5, 0.45}, amberLight, 0.2}}),
        sprite("Barrier", "barrier", 1.3, 2.1, pairOf(LightKind::Beacon, {0.145, 0.069}, amberLight, 0.6)),
        sprite("Street lamp", "street-lamp", 5.6, 0.35, pairOf(LightKind::Lamp, {0.123, 0.17}, warmLight, 1.4)),
        facingRoad(
            sprite("Highway lamp", "highway-lamp", 10, 0.4, {{LightKind::Lamp, {0.089, 0.032}, warmLight, 2.6}})),
        sprite("Start gantry", "start-gantry", 6.52, 0, pairOf(LightKind::Steady, {0.435, 0.351}, warmLight, 0.6)),
        sprite("Checkpoint gantry", "checkpoint-gantry", 6.52, 0,
               pairOf(LightKind::Beacon, {0.456, 0.351}, amberLight, 0.6)),
        sprite("Finish gantry", "finish-gantry", 6.52, 0, pairOf(LightKind::Steady, {0.3, 0.16}, whiteLight, 2.2)),
        sprite("Billboard", "billboard", 4.7, 4.4),
        sprite("Parasol", "parasol", 2.46, 0.2),
        sprite("Sailing boat", "sailing-boat", 9, 6, {{LightKind::Steady, {0.469, 0.036}, whiteLight, 0.8}}),
        sprite("House", "house", 6.58, 9),
        sprite("Villa", "villa", 9.54, 14),
        sprite("Watchtower", "watchtower", 10.68, 6),
        sprite("Lighthouse", "lighthouse", 16.99, 6.4, {{LightKind::Steady, {0.5, 0.129}, warmLight, 6}}),
        building("Town house", "stucco", 9.9, {10, 13, {0xffc2683f}}),
        building("Apartments", "balconies", 16.5, {13, 20, {0xffb9a58c}}),
        building("Offices", "glass", 26.4, {16.5, 16.5, {0xff9aa5ad}}),
        building("Tower", "glass", 52.8, {19.8, 19.8, {0xff8d98a3}}),
        building("Warehouse", "brick", 6.6, {16.5, 26, {0xff7f8790}}),
        sportsCar(),
        trafficVehicle("Hatchback", "hatchback", {1.48, 1.66, 3.8, 1, true}, {0.125, 0.426}, {0.168, 0.52},
                       {0.098, 0.52}),
        trafficVehicle("Saloon", "saloon", {1.43, 1.8, 4.6, 1.1, true}, {0.192, 0.476}, {0.187, 0.531}, {0.091, 0.5}),
        trafficVehicle("Van", "van", {2.32, 1.95, 5.2, 0.95, true}, {0.106, 0.647}, {0.181, 0.625}, {0.11, 0.55}),
        trafficVehicle("Lorry", "lorry", {3.6, 2.5, 9, 0.8, false}, {0.19, 0.75}, {0.2, 0.825}, {0.117, 0.79}),
        trafficVehicle("Bus", "bus", {3.2, 2.5, 11, 0.8, false}, {0.122, 0.675}, {0.199, 0.741}, {0.117, 0.66}),
        policeCar(),
    };
    return types;
}

const ObjectType& playerVehicle(const Document& document, StageId stage)
{
    const Stage* record = document.find(stage);
    return record && record->vehicle ? document[record->vehicle] : bundledObjectType("Sports car");
}

} // namespace chicane
