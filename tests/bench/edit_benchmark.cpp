#include "tests/bench/benchmarks.h"

#include "core/base/text.h"
#include "core/checks/finding_list.h"
#include "core/edit/nodes.h"
#include "core/generate/town.h"
#include "core/geometry/dice.h"
#include "core/render/drive_scene.h"
#include "core/render/rasteriser.h"
#include "core/tools/plan_marks.h"
#include "core/tools/select_tool.h"

namespace chicane {
namespace {

constexpr int editSteps = 300;
constexpr QSize editPane(960, 720);
/// On the stage of every town.
constexpr Vec2 movedCrossing{270, 180};

/// A town with just as many objects as roads. They are thinned out where a road has several, so that a view holds as
/// many in a small town as in a large one.
Document townToEdit(int count)
{
    const Document town = generateTown(count, 1);
    Document result = town;
    for (const Object& object : town.all<Object>()) {
        if (result.all<Object>().size() > count && town.objectsOn(object.place->road).front() != object.id)
            result.remove(object.id);
    }
    return result;
}

Vec2 sweptBy(int step)
{
    return directionOf(step / 10.0) * 15;
}

Document withCrossingMoved(const Network& town, int step)
{
    return moveNodes(town.document(), town.nodesIn(Bounds::around(movedCrossing, 45)), sweptBy(step));
}

enum class Views { None, Flat, Solid };

double timeDrag(const Document& town, Views views)
{
    Editor editor(town);
    TextureStore textures;
    textures.prepare(town);
    PlanContext context{editor, {editPane, movedCrossing, 2}};
    context.camera.setIsometric(views == Views::Solid);
    SelectTool tool(context);
    const std::unique_ptr<Gesture> drag = tool.press({context.camera.toScreen({movedCrossing})});

    QImage plan;
    QImage preview;
    return medianMilliseconds(editSteps, [&](int step) {
        drag->move({context.camera.toScreen({movedCrossing + sweptBy(step)})});
        if (views == Views::None)
            return;
        Overlay overlay;
        markPlan(overlay, context, {4.0 / 3});
        rasterise(buildDrawList(PlanScene{editor.network(), context.camera}, textures), plan);
        const DriveCamera camera = DriveCamera::forStage(town[editor.stage()], editPane, editor.playhead());
        const auto projection = views == Views::Solid ? DriveProjection::True : DriveProjection::Classic;
        rasterise(
            buildDrawList(DriveScene{editor.network(), editor.path(), camera, Shading::Textured, projection}, textures),
            preview);
    });
}

double timeUndo(const Document& town)
{
    Editor editor(town);
    for (int step = 0; step < editSteps; ++step)
        editor.apply({}, withCrossingMoved(editor.network(), step * 30));
    return medianMilliseconds(editSteps, [&](int) { editor.undo(); });
}

/// The view jumps to places all over the town, and at each the pointer crosses it in so many steps.
double timePick(const Document& town, int steps)
{
    Editor editor(town);
    PlanContext context{editor, {editPane, {}, 2}};
    SelectTool tool(context);
    // The view stays among the streets, which lie north-east of the origin.
    constexpr double halfView = 300;
    const Bounds area = Bounds::between({}, editor.network().bounds().max).grown(-halfView);
    const Vec2 diagonal{double(editPane.width()), double(editPane.height())};
    Dice dice(1);
    const auto visitAPlace = [&](int) {
        context.camera.centre = {dice.between(area.min.x, area.max.x), dice.between(area.min.y, area.max.y)};
        for (int step = 0; step < steps; ++step)
            tool.hover(Pointer{diagonal * (step + 0.5) / steps});
    };
    return medianMilliseconds(editSteps, visitAPlace) / steps;
}

double timeRecheck(const Document& town)
{
    Checker checker;
    FindingList list;
    list.apply(checker.update(town));
    std::vector<Document> versions;
    versions.reserve(editSteps);
    for (int step = 0; step < editSteps; ++step)
        versions.push_back(withCrossingMoved(checker.network(), step));
    return medianMilliseconds(editSteps, [&](int step) { list.apply(checker.update(versions[size_t(step)])); });
}

Document withSteepRoads(Document town)
{
    int count = 0;
    for (const Road& road : Table(town.all<Road>()))
        town.add(ProfilePoint{{}, Quantity::Height, {road.id, RoadEnd::Start, 25}, 8.0 + ++count % 5});
    return town;
}

const QMap<QString, double (*)(const Document&)>& editTimers()
{
    static const QMap<QString, double (*)(const Document&)> timers{
        {"drag", [](const Document& town) { return timeDrag(town, Views::None); }},
        {"drawn", [](const Document& town) { return timeDrag(town, Views::Flat); }},
        {"drawn-iso", [](const Document& town) { return timeDrag(town, Views::Solid); }},
        {"undo", timeUndo},
        {"pick", [](const Document& town) { return timePick(town, 120); }},
        {"first-pick", [](const Document& town) { return timePick(town, 1); }},
        {"recheck", timeRecheck},
        {"recheck-faulty", [](const Document& town) { return timeRecheck(withSteepRoads(town)); }}};
    return timers;
}

Status benchmarkEdit(Arguments& arguments)
{
    const auto timer = editTimers().value(arguments.operand(0));
    if (!timer)
        return failure(Text::tr("cannot time %1; the choices are: %2")
                           .arg(quoted(arguments.operand(0)), editTimers().keys().join(", ")));
    const double small = timer(townToEdit(1000));
    const double large = timer(townToEdit(100'000));
    return print(QStringLiteral("{\"ms_at_1000\": %1, \"ms_at_100000\": %2}\n")
                     .arg(roundedNumber(small, 5), roundedNumber(large, 5))
                     .toUtf8());
}

} // namespace

Command editBenchmark()
{
    return {"edit",
            Text::tr("Times one step of editing, in towns of 1,000 and 100,000 roads and objects."),
            {editTimers().keys().join(u'|')},
            {},
            benchmarkEdit};
}

} // namespace chicane
