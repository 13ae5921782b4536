#include "core/render/figures.h"

#include "core/model/catalogue.h"

namespace chicane {
namespace {

/// The pose that shows a turn, as a share of the way from the middle one to the outermost.
double poseShown(const SeenObject& seen)
{
    const double last = (seen.type->poses() - 1) / 2.0;
    return last > 0 && seen.motion ? (std::round(seen.motion->turn * last + last) - last) / last : 0;
}

/// The part of its texture's width that the picture is.
Range columnsOf(const SeenObject& seen)
{
    const double poses =
        seen.motion && seen.motion->oncoming && !seen.type->vehicle.value_or(Vehicle()).front.path.isEmpty()
            ? 1
            : seen.type->poses();
    const double first = std::floor((poseShown(seen) + 1) * (poses - 1) / 2 + 0.25);
    return {first / poses, (first + 1) / poses};
}

Vec2 leaning(const SeenObject& seen, Vec2 pixel)
{
    return seen.motion && seen.motion->lean != 0
               ? Pose{seen.footPixel, -seen.motion->lean}.toPlan(pixel - seen.footPixel)
               : pixel;
}

void addGlow(DrawList& list, const Vertex& at, double radius, Pixel colour, double clipBottom)
{
    Quad& quad = list.addBillboard(Bounds::around(at.at, radius), softSpot());
    quad.tint = colour;
    quad.clipBottom = clipBottom;
    quad.depth = Depth::Tested;
    quad.takeAtmosphere(at);
}

void addSoftLine(DrawList& list, const Vertex& from, const Vertex& to, double width, Pixel colour, double clipBottom)
{
    const Vec2 half{0, width / 2};
    Quad& quad = list.quads.emplace_back();
    quad.corners = {from, to, to, from};
    for (size_t i = 0; i < quad.corners.size(); ++i) {
        quad.corners[i].at += i < 2 ? -half : half;
        quad.corners[i].uv = {0, i < 2 ? 0.0 : 1.0};
    }
    quad.texture = &softLine();
    quad.tint = colour;
    quad.clipBottom = clipBottom;
    quad.depth = Depth::Tested;
}

double brightnessOf(const Light& light, qsizetype index, const SeenObject& seen, const Lighting& lighting)
{
    const auto phase = [&](double perSecond, double shift) {
        return std::fmod(lighting.seconds * perSecond + shift + 0.37 * double(std::abs(seen.number) % 8), 1);
    };
    const Motion motion = seen.motion.value_or(Motion());
    const double byDay = 0.55 + 0.45 * lighting.lamps;
    switch (light.kind) {
    case LightKind::Tail:
        if (!seen.motion || motion.oncoming)
            return 0;
        return motion.braking ? byDay : 0.7 * lighting.lamps;
    case LightKind::Head:
        return motion.oncoming ? lighting.lamps : 0;
    case LightKind::Indicator:
        return motion.signal * (light.at.x - 0.5) > 0 && phase(1.5, 0) < 0.55 ? byDay : 0;
    case LightKind::Beacon:
        return phase(2, double(index % 2) / 2) < 0.5 ? byDay : 0;
    default:
        return lighting.lamps;
    }
}

void addLights(DrawList& list, const SeenObject& seen, Vertex at, const Lighting& lighting)
{
    // A vehicle that is turned has its lights a little aside.
    constexpr double asideShare = 0.066;
    const double turn = seen.type->poses() > 1 || !seen.motion ? poseShown(seen) : seen.motion->turn / 3;
    const double opacity = std::min(1.0, at.opacity) * (1 - 0.4 * at.fog);
    const double pixelsPerMetre = seen.box.size().y / seen.type->height;
    at.fog = 0;
    for (qsizetype i = 0; i < seen.type->lights.size(); ++i) {
        const Light& light = seen.type->lights[i];
        const double brightness = brightnessOf(light, i, seen, lighting) * opacity;
        if (brightness <= 0)
            continue;
        const Vec2 share{(seen.mirrored ? 1 - light.at.x : light.at.x) - turn * asideShare, light.at.y};
        at.at = leaning(seen, seen.box.min + Vec2{share.x * seen.box.size().x, share.y * seen.box.size().y});
        // Lights keep some size in the distance, as they do to the eye.
        const double radius = light.radius * pixelsPerMetre + list.size.height() / 200.0;
        at.opacity = 0.8 * brightness;
        addGlow(list, at, radius, light.colour.rgb, seen.clipBottom);
        at.opacity = brightness;
        addGlow(list, at, radius / 3, mixColours(light.colour.rgb, white, 0.6), seen.clipBottom);
    }
}

void addVehicleShadow(DrawList& list, const SeenObject& seen, const Vertex& atFoot)
{
    const double halfWidth = 1.75 * halfSizeOf(*seen.type).x * seen.box.size().y / seen.type->height;
    const Vec2 half{halfWidth, halfWidth * 0.2};
    const Vec2 middle = seen.footPixel - Vec2{0, 0.3 * half.y};
    Quad& quad = list.addBillboard({middle - half, middle + half}, softSpot());
    quad.tint = black;
    quad.clipBottom = seen.clipBottom + half.y;
    quad.depth = seen.motion->isPlayer ? Depth::Ignored : Depth::Tested;
    quad.takeAtmosphere(atFoot);
}

} // namespace

SeenObject SeenObject::of(const Document& document, const Prop& prop, bool leftOfRoad, TextureStore& textures)
{
    const ObjectType& type = document[prop.type];
    const auto* object = std::get_if<ObjectId>(&prop.owner);
    SeenObject seen{prop.owner,
                    &type,
                    type.block ? &textures.facade(type.sprite) : &textures.sprite(type.sprite),
                    prop.scale,
                    isShownMirrored(type, prop.mirrored, leftOfRoad),
                    prop.tint.rgb};
    seen.number = prop.number + prop.part + std::int64_t((object ? object->value : prop.road.value) % 64);
    seen.heading = prop.footing.heading;
    return seen;
}

void SeenObject::standOn(Vec2 pixel, double pixelsHigh)
{
    const Vec2 size{pixelsHigh * sprite->aspect() * columnsOf(*this).size(), pixelsHigh};
    footPixel = pixel;
    box.min = pixel - Vec2{(mirrored ? 1 - type->anchor.x : type->anchor.x) * size.x, type->anchor.y * size.y};
    box.max = box.min + size;
}

bool SeenObject::covers(Vec2 point) const
{
    if (!box.contains(point) || point.y > clipBottom)
        return false;
    if (isBlock())
        return true;
    // A coarse level forgives a click that just misses a thin post.
    const MipLevel& level =
        sprite->level(std::max(0, sprite->mostHalvingsX() - 4), std::max(0, sprite->mostHalvingsY() - 4));
    const Vec2 within = point - box.min;
    const Range columns = columnsOf(*this);
    const double across = mirrored ? 1 - within.x / box.size().x : within.x / box.size().x;
    const int x = std::min(int(mix(columns.min, columns.max, across) * level.width()), level.width() - 1);
    const int y = std::min(int(within.y / box.size().y * level.height()), level.height() - 1);
    return qAlpha(level.row(y)[x]) > 32;
}

std::vector<Mover> moversOf(const Document& document, const StagePath& path, const DriveCamera& camera,
                            const Moment& moment, const std::function<double(double)>& facing, TextureStore& textures)
{
    // Traffic is drawn at the same remove from its place as the player's car is.
    const ObjectType& player = playerVehicle(document, path.stage());
    const double shift = camera.depthOfCar() + halfSizeOf(player).y - CarState::bodyAhead;
    std::vector<Mover> movers;
    for (const TrafficCar& car : moment.traffic) {
        const ObjectType* type = document.find(car.type);
        if (car.presence == 0 || !type || type->isPrefab() || type->block)
            continue;
        const double ahead = aheadOn(path, camera.distance, car.distance) - car.half.y + shift;
        const int away = facing(ahead) > 0 ? 1 : -1;
        const Motion motion{false, car.direction != away, car.isBraking(), car.signal() * away,
                            std::clamp(4 * (camera.eyeOffset() - car.offset) / std::max(ahead, 8.0), -1.0, 1.0)};
        const Asset front = type->vehicle.value_or(Vehicle()).front;
        const Texture& sprite = textures.sprite(motion.oncoming && !front.path.isEmpty() ? front : type->sprite);
        movers.push_back(
            {{{}, type, &sprite, 1, false, car.paint.rgb, car.presence, &car - moment.traffic.data(), motion},
             ahead,
             car.offset});
    }
    if (moment.car && camera.lens.showsCar && !player.isPrefab() && !player.block) {
        constexpr double mostLean = radians(2.5);
        const CarState& car = *moment.car;
        const double turn = std::clamp(car.wheel * std::min(1.0, car.speed / 4) + 0.6 * car.slide, -1.0, 1.0);
        const Motion motion{true, false, car.braking, 0, turn, -roundTo(turn, 0.02) * mostLean};
        movers.push_back({{{}, &player, &textures.sprite(player.sprite), 1, false, white, 1, 0, motion},
                          camera.depthOfCar(),
                          car.offset});
    }
    return movers;
}

void addFigure(DrawList& list, const SeenObject& seen, const Vertex& atFoot, const Lighting& lighting, Shading shading)
{
    Vertex shown = atFoot;
    shown.opacity = std::min(1.0, shown.opacity) * seen.opacity;
    const bool isPlayer = seen.motion && seen.motion->isPlayer;
    if (seen.motion && shading == Shading::Textured)
        addVehicleShadow(list, seen, shown);

    Quad& quad = list.addBillboard(seen.box, *seen.sprite, seen.mirrored);
    // The player's car stays readable at night.
    quad.tint = multiplied(seen.tint, isPlayer ? mixColours(lighting.light, white, 0.3) : lighting.light);
    quad.clipBottom = seen.clipBottom;
    quad.depth = isPlayer ? Depth::Ignored : Depth::Tested;
    quad.takeAtmosphere(shown);
    const Range columns = columnsOf(seen);
    for (Vertex& corner : quad.corners) {
        corner.at = leaning(seen, corner.at);
        corner.uv.x = mix(columns.min, columns.max, corner.uv.x);
    }
    if (shading == Shading::Wireframe)
        list.outlineLast(DrawList::wireObject);
    else
        addLights(list, seen, shown, lighting);
}

void addGleam(DrawList& list, const Gleam& gleam, const Vertex& from, const Vertex& to, double pixelsPerMetre,
              double clipBottom)
{
    if (gleam.to)
        addSoftLine(list, from, to, std::max(3.0, list.size.height() / 200.0), gleam.colour, clipBottom);
    else
        addGlow(list, from, gleam.radius * pixelsPerMetre, gleam.colour, clipBottom);
}

std::optional<Look> litWindows(const SeenObject& block, const Lighting& lighting, TextureStore& textures)
{
    const Asset& windows = block.type->block->windows;
    if (lighting.lamps == 0 || windows.path.isEmpty())
        return {};
    return Look{&textures.facade(windows), 0, Depth::Tested, 0, lighting.lamps, white, true};
}

Vec2 windowsAt(const SeenObject& block, Vec2 onFacade)
{
    constexpr std::int64_t bays = 8;
    return (onFacade + Vec2{double(block.number % bays), double(block.number * 3 % 7)}) / bays;
}

} // namespace chicane
