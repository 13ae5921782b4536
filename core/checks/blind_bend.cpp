// A bend that a driver cannot see round for as far as it takes to stop from the bend's own speed.

#include "core/base/text.h"
#include "core/checks/stage_run.h"
#include "core/network/sage_units.h"
#include "core/stage/stage_spans.h"

namespace chicane {
namespace {

/// Something upright that cannot be seen through or over.
struct Screen {
    Vec2 from;
    Vec2 to;
    RecordId owner;
    QString name;
};

struct SightLine {
    Vec3 eye;
    Vec3 target;

    bool isCutBy(const Screen& screen) const
    {
        const auto parts = [](Vec2 a, Vec2 b, Vec2 p, Vec2 q) { return cross(b - a, p - a) * cross(b - a, q - a) < 0; };
        return parts(eye.at, target.at, screen.from, screen.to) && parts(screen.from, screen.to, eye.at, target.at);
    }

    bool runsUnder(const Settings& settings) const
    {
        const int steps = int(norm(target.at - eye.at) / Terrain::spacing);
        for (int i = 1; i < steps; ++i) {
            const double share = double(i) / steps;
            if (restingHeight(settings, mix(eye.at, target.at, share), {}) > mix(eye.z, target.z, share))
                return true;
        }
        return false;
    }
};

/// Those that pass over the inside of the bend. Nothing beside the road can cut one that stays on it.
std::vector<SightLine> sightLinesAcross(const StageRun& run, const Bend& bend, qsizetype marksEachWay)
{
    const auto eyeAt = [&](qsizetype index) {
        return Vec3{run.mark(index).at.pose.position, run.mark(index).at.height + run.stage().camera.height};
    };
    std::vector<SightLine> lines;
    for (qsizetype i = run.indexAt(bend.start); i <= run.indexAt(bend.end); ++i) {
        const SightLine line{eyeAt(i - marksEachWay), eyeAt(i + marksEachWay)};
        const PathSample& middle = run.mark(i).at;
        const Vec2 nearest =
            mix(line.eye.at, line.target.at, nearestFraction(line.eye.at, line.target.at, middle.pose.position));
        if (norm(nearest - middle.pose.position) > middle.width / 2)
            lines.push_back(line);
    }
    return lines;
}

/// Trunks and posts are too thin to hide a car.
void addPropScreens(const CheckContext& context, const StageRun& run, const Bounds& area, std::vector<Screen>& screens)
{
    constexpr double hidesACar = 3;
    const Document& document = context.document();
    const LayerChoice layers(document, run.stage().id);
    const auto add = [&](const Prop& prop) {
        const ObjectType& type = document[prop.type];
        const double eye = run.stage().camera.height;
        const double width = prop.collisionWidth(document);
        if (width < hidesACar || prop.lift > eye || prop.lift + type.height * prop.scale < eye)
            return;
        const double side = width / std::numbers::sqrt2;
        const std::array<Vec2, 4> corners = type.block ? footprintOf(prop.footing, *type.block, prop.scale)
                                                       : footprintOf(prop.footing, {side, side, {}}, 1);
        for (size_t i = 0; i < corners.size(); ++i)
            screens.push_back({corners[i], corners[(i + 1) % corners.size()], prop.owner, quoted(type.name)});
    };
    for (const ObjectId id : context.solidsIn(area))
        forEachPropOf(context.network(), id, layers, add);
    const Scenery& scenery = context.network().scenery();
    for (const RoadId road : scenery.roadsReaching(area)) {
        scenery.forEachPropOn(road, layers, [&](const Prop& prop) {
            if (std::holds_alternative<SpanId>(prop.owner))
                add(prop);
        });
    }
}

void addWallScreens(const StageRun& run, const Bend& bend, const std::vector<SpanOnStage>& walls,
                    std::vector<Screen>& screens)
{
    const double inside = std::copysign(1.0, bend.turn);
    for (const SpanOnStage& wall : walls) {
        const bool tunnel = wall.span->kind == SpanKind::Tunnel;
        const auto wallAt = [&](qsizetype index) {
            const PathSample& at = run.mark(index).at;
            return at.pose.toPlan({inside * (at.width / 2 + wall.span->gap), 0});
        };
        for (qsizetype i = run.indexAt(bend.start) - 1; i <= run.indexAt(bend.end) && (tunnel || wall.isOn(inside));
             ++i) {
            if (!Range{0, wall.distances.size()}.contains(wall.into(run.path(), run.mark(i).distance)))
                continue;
            const QString name = tunnel ? Text::tr("The tunnel's wall") : Text::tr("The barrier");
            screens.push_back({wallAt(i), wallAt(i + 1), wall.span->id, name});
        }
    }
}

std::optional<Screen> screenAcross(const CheckContext& context, const StageRun& run, const Bend& bend,
                                   const std::vector<SpanOnStage>& walls, const std::vector<SightLine>& lines)
{
    Bounds area;
    for (const SightLine& line : lines)
        area.include(line.eye.at).include(line.target.at);
    std::vector<Screen> screens;
    addWallScreens(run, bend, walls, screens);
    addPropScreens(context, run, area, screens);
    const Settings& settings = context.document().settings();
    for (const SightLine& line : lines) {
        const auto cut =
            std::find_if(screens.begin(), screens.end(), [&](const Screen& screen) { return line.isCutBy(screen); });
        if (cut != screens.end())
            return *cut;
        if (settings.terrain && line.runsUnder(settings))
            return Screen{{}, {}, bend.nodes.front(), Text::tr("The hillside")};
    }
    return {};
}

void findBlindBends(const CheckContext& context, const StageRun& run, Findings& found)
{
    if (run.bends().empty())
        return;
    std::vector<SpanOnStage> walls = spansOn(context.network(), run.path());
    std::erase_if(walls, [&](const SpanOnStage& wall) {
        return wall.span->kind != SpanKind::Tunnel &&
               (wall.span->kind != SpanKind::Barrier || wall.span->height < run.stage().camera.height);
    });
    for (const Bend& bend : run.bends()) {
        const double middle = (bend.start + bend.end) / 2;
        const double needed = run.stoppingDistance(run.mark(run.indexAt(middle)));
        const std::vector<SightLine> lines = sightLinesAcross(run, bend, qsizetype(needed / 2 / run.step()));
        const std::optional<Screen> screen =
            lines.empty() ? std::nullopt : screenAcross(context, run, bend, walls, lines);
        if (screen)
            found.push_back({.message = Text::tr("%1 hides the road within the %2 m that stopping takes")
                                            .arg(screen->name, roundedNumber(needed, 0)),
                             .culprits = {bend.nodes.front(), screen->owner},
                             .site = run.siteAt(middle),
                             .stage = run.stage().id});
    }
}

} // namespace

CheckRule blindBendRule()
{
    return {.id = "blind-bend", .title = Text::tr("Blind bend"), .onRun = findBlindBends};
}

} // namespace chicane
