#include "core/formats/sage/stand_ins.h"

#include "core/model/catalogue.h"
#include "core/network/sage_units.h"

#include <QRegularExpression>

namespace chicane::sage {
namespace {

/// In each table the first pattern that matches wins, and the last matches all.
template <class Value>
class ByName {
public:
    ByName(std::initializer_list<std::pair<const char*, Value>> rows)
    {
        for (const auto& [pattern, value] : rows)
            m_rows.emplace_back(QRegularExpression(pattern), value);
    }

    const Value& operator[](const QString& name) const
    {
        const auto matches = [&](const auto& row) { return name.contains(row.first); };
        return std::find_if(m_rows.begin(), m_rows.end(), matches)->second;
    }

private:
    std::vector<std::pair<QRegularExpression, Value>> m_rows;
};

RoadType sized(RoadType type, double units, double widthInTexture)
{
    type.width = units / sageUnitsPerMetre;
    type.widthInTexture = widthInTexture;
    type.left = type.right = {};
    return type;
}

RoadType roadLike(const QString& bundled, double units, double widthInTexture)
{
    return sized(bundledRoadType(bundled), units, widthInTexture);
}

/// With the twin of its atlas that is painted for the stock types' narrower crop.
RoadType croppedLike(const QString& bundled, double units)
{
    RoadType type = roadLike(bundled, units, 0.9);
    type.texture.path.replace("roads/", "roads/sage-");
    return type;
}

RoadType marking(const QString& atlas, double units, double widthInTexture)
{
    RoadType type;
    type.texture = Asset::bundled(atlas.contains(u'/') ? atlas : QStringLiteral("roads/sage-%1.svg").arg(atlas));
    return sized(type, units, widthInTexture);
}

ObjectType pictured(QStringView image, double height, const std::optional<Block>& block = {})
{
    ObjectType type;
    type.sprite = Asset::bundled(image);
    type.height = height;
    type.block = block;
    return type;
}

/// Only the picture: a guess at a size should stop no car.
ObjectType objectLike(const QString& bundled, double height)
{
    ObjectType type;
    type.sprite = bundledObjectType(bundled).sprite;
    type.height = height;
    return type;
}

ObjectType panelled(double height, const Block& block)
{
    return pictured(u"facades/sage-panels.svg", height, block);
}

constexpr const char* effectNames =
    "^Amb|Sound|Scorch|Blinking|Ripple|^Wtr|Waterfall|Smoke$|Skydome|Point$|^CombatArea|Template$";

} // namespace

RoadType standInForRoad(const QString& name)
{
    static const ByName<RoadType> types{
        {"DirtPath", roadLike("Dirt", 10, 0.95)},
        {"DirtRoad[23]$|SandRoad", roadLike("Dirt", 33, 0.95)},
        {"Dirt|Wagon|F(oo)?t[Pp]rint", roadLike("Dirt", 52, 0.95)},
        {"FourLane", croppedLike("Four-lane", 60)},
        {"TwoLaneOld", croppedLike("Two-lane", 60)},
        {"TwoLane", croppedLike("Two-lane", 35)},
        {"Cracks|^CobbleStones$", marking("cracks", 40, 3)},
        {"Cobble", croppedLike("Cobbles", 30)},
        {"GrassStrip", marking("ground/grass.webp", 8, 0.9)},
        {"Sidewalk$", marking("pavement", 8, 0.9)},
        {"Sidewalk2$", marking("pavement", 16, 0.9)},
        {"Sidewalk3$", marking("pavement", 22, 0.9)},
        {"Sidewalk|Stairs", marking("pavement", 28, 0.9)},
        {"TrainTrack", marking("rails", 35, 0.95)},
        {"Park.*Lines", marking("bays", 35, 0.95)},
        {"CrossWalkYellow", marking("zebra-yellow", 20, 0.9)},
        {"CrossWalk", marking("zebra", 20, 0.9)},
        {"CautionAreaYellow", marking("hatch-yellow", 20, 0.9)},
        {"CautionArea", marking("hatch", 20, 0.9)},
        {"CautionStrip", marking("caution", 20, 0.9)},
        {"Line(White)?$", marking("line", 20, 0.9)},
        {"Helipad", roadLike("Helipad", 15, 3)},
        {"^Arrow", marking("arrow", 10, 3)},
        {"ParkSpace|^Cross$", marking("mark", 15, 3)},
        {"^Word|NoSymbol|HoleCover|CircleCross", marking("mark", 10, 3)},
        {"", roadLike("Gravel", 33, 0.95)},
    };
    RoadType type = types[name];
    // Maps that were made here name the bundled types.
    for (const RoadType& bundled : bundledRoadTypes()) {
        if (bundled.name == name && name != "Helipad")
            type = roadLike(name, toSage(bundled).width, bundled.widthInTexture);
    }
    type.name = name;
    return type;
}

RoadType standInForBridge(const QString& name)
{
    static const ByName<RoadType> types{
        {"FourLane|Wide", roadLike("Four-lane", 56, 1)},
        {"Wood|OneLane", roadLike("Cobbles", 24, 1)},
        {"", roadLike("Two-lane", 36, 1)},
    };
    RoadType type = types[name];
    type.name = name;
    return type;
}

ObjectType standInForObject(const QString& name)
{
    static const ByName<ObjectType> types{
        {"Waypoint", pictured(u"sprites/sage-waypoint.svg", 4)},
        {effectNames, pictured(u"sprites/sage-effect.svg", 1.5)},
        {"Palm", objectLike("Palm", 8)},
        {"Spruce|Fir\\d|Evergreen|Cypress|ArborVitae", objectLike("Cypress", 8)},
        {"Pine", objectLike("Umbrella pine", 9)},
        {"Tree", objectLike("Cork oak", 6.5)},
        {"Flower", objectLike("Oleander", 0.8)},
        {"Grass", objectLike("Agave", 0.7)},
        {"Bush|Shrub|Planter|Vines", objectLike("Bush", 1.3)},
        {"Boulder|RockCluster", objectLike("Boulder", 2.5)},
        {"Rock|Rubble|Chunks", objectLike("Rock", 1)},
        {"Lamp|Light|Telephone", objectLike("Street lamp", 5.6)},
        {"Billboard", objectLike("Billboard", 4.7)},
        {"Sign", objectLike("Speed sign", 2.6)},
        {"Cone", objectLike("Cone", 0.7)},
        {"Barr[ai]c|Barrier", objectLike("Barrier", 1.3)},
        {"Tower|Derrick|Stack", objectLike("Watchtower", 10)},
        {"Fence|Wall", panelled(1.5, {0.3, 7, {0xff8b877d}})},
        {"Container|Truck|Hulk|^Car[A-Z]|Boat|Ship", panelled(2, {2.2, 5, {0xff6f8796}})},
        {"Highrise|Hotel|Apartment|Office", pictured(u"facades/balconies.svg", 16.5, Block{11, 11, {0xffb9a58c}})},
        {"House|Building|Shop|Retail|^Inn$", pictured(u"facades/stucco.svg", 6.6, Block{8, 9, {0xffc2683f}})},
        {"house|Garage|Hut|Hang[ae]r|Barn|Station|Bunker|Refinery|StorageTank|SupplyDock",
         pictured(u"facades/brick.svg", 5, Block{10, 12, {0xff7f8790}})},
        {"Dock|Pad$|Platform", panelled(0.3, {8, 8, {0xffa5a297}})},
        {"", panelled(1, {1.1, 1.1, {0xffb59b6c}})},
    };
    ObjectType type = types[name];
    type.name = name;
    return type;
}

bool isEffect(const QString& name)
{
    static const QRegularExpression effects(effectNames);
    return name.contains(effects);
}

Asset standInForGround(const QString& name)
{
    static const ByName<QString> grounds{
        {"Sand", "sand.webp"},
        {"Dirt|Rock|Cliff", "earth.webp"},
        {"Concrete|Asphalt", "sage-concrete.svg"},
        {"", "grass.webp"},
    };
    return Asset::bundled(QString("ground/" + grounds[name]));
}

QString stockTextureLike(const Asset& atlas)
{
    static const ByName<QString> textures{
        {"four-lane", "TRFourLane.tga"}, {"cobbles", "TRCobbRoad.tga"},
        {"gravel", "TRGravelRoad.tga"},  {"dirt", "TRDirtRoad.tga"},
        {"helipad", "TRHelipad.tga"},    {"grass", "TRGrassStrip.tga"},
        {"pavement", "TRSidewalk.tga"},  {"rails", "TRTrainTrack.tga"},
        {"bays", "TRParkingLines.tga"},  {"zebra-yellow", "TRCrossWalkY.tga"},
        {"zebra", "TRCrossWalk.tga"},    {"hatch-yellow", "TRCautionAreaY.tga"},
        {"hatch", "TRCautionArea.tga"},  {"caution", "TRCautionStrip.tga"},
        {"line", "TRSingleWhite.tga"},   {"arrow", "TRArrow.tga"},
        {"mark", "TRCross.tga"},         {"cracks", "TRCracks.tga"},
        {"", "TRTwoLane.tga"},
    };
    return textures[atlas.path];
}

} // namespace chicane::sage
