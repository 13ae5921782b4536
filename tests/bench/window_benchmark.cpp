#include "tests/bench/benchmarks.h"

#include "app/actions/bulk_edits.h"
#include "app/problems/problem_watch.h"
#include "app/workspace/recovery.h"
#include "core/base/text.h"
#include "core/edit/transforming.h"
#include "core/generate/recipe.h"
#include "core/generate/town.h"
#include "core/model/catalogue.h"
#include "tests/bench/timed_window.h"

#include <QAbstractEventDispatcher>
#include <QEventLoop>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <ctime>

namespace chicane {
namespace {

constexpr int stepsPerGesture = 40;
/// A crossing of every generated town, on its stage.
constexpr Vec2 townCrossing{270, 180};

struct WindowTrial {
    int count = 0;
    QString route;
    QString pictures;
    QJsonObject figures = {};

    void note(const QString& name, const Wait& wait) { figures[name] = wait.toJson(); }

    void note(const QString& name, const Wait& wait, TimedWindow& ui)
    {
        note(name, wait);
        if (!pictures.isEmpty())
            ui.window().grabWindow().save(QStringLiteral("%1/%2.png").arg(pictures, name));
    }
};

QPointF circling(QPointF centre, int step)
{
    const Vec2 away = directionOf(step / 5.0) * 20;
    return centre + QPointF(away.x, away.y);
}

/// Leaves the button down.
Wait timeDrag(TimedWindow& ui, QPointF from, Qt::MouseButton button = Qt::LeftButton)
{
    ui.time([&] { ui.press(from, button); });
    return ui.timeSteps(stepsPerGesture, [&](int step) { ui.moveTo(circling(from, step)); });
}

Wait timePan(TimedWindow& ui)
{
    const Wait wait = timeDrag(ui, ui.middleOf("plan"), Qt::MiddleButton);
    ui.moveTo(ui.middleOf("plan"));
    ui.release();
    return wait;
}

Wait timeZoom(TimedWindow& ui, const QString& view)
{
    return ui.timeSteps(stepsPerGesture, [&](int step) { ui.wheel(ui.middleOf(view), step % 8 < 4 ? -0.25 : 0.25); });
}

void lookAt(TimedWindow& ui, Vec2 centre, double scale)
{
    ui.time([&] {
        ui.workspace().plan().moveCamera([&](PlanCamera& camera) {
            camera.centre = centre;
            camera.scale = scale;
        });
    });
}

void tryViews(WindowTrial& trial)
{
    const auto timeWhole = [&](TimedWindow& ui, const QString& name) {
        ui.timeAction("view.fit");
        const std::array waits{timePan(ui), timeZoom(ui, "plan")};
        trial.note(name + "_pan", waits[0], ui);
        trial.note(name + "_zoom", waits[1]);
        return waits;
    };
    for (const QString view : {"top", "iso"}) {
        const auto timeTown = [&](TimedWindow& ui, const QString& name) {
            ui.workspace().plan().setIsometric(view == u"iso");
            return timeWhole(ui, view + name);
        };
        const std::array small = [&] {
            TimedWindow sample([](Workspace& workspace) { workspace.files()->loadSample("town"); });
            sample.rest();
            return timeTown(sample, "_sample");
        }();
        TimedWindow ui(generateTown(trial.count, 1));
        const std::array large = timeTown(ui, "_all");
        trial.figures[view + "_pan_ratio"] = roundTo(large[0].picture / small[0].picture, 0.01);
        trial.figures[view + "_zoom_ratio"] = roundTo(large[1].picture / small[1].picture, 0.01);
        for (const double scale : {0.06, 0.125, 0.2, 0.33, 0.5, 1.0, 2.0}) {
            lookAt(ui, ui.editor().network().bounds().centre(), scale);
            trial.note(QStringLiteral("%1_pan_at_%2").arg(view).arg(scale), timePan(ui), ui);
        }
        if (view == u"iso") {
            ui.workspace().plan().moveCamera([](PlanCamera& camera) { camera.perspective = 0.4; });
            timeWhole(ui, "perspective_all");
        }
    }
}

void tryEdits(WindowTrial& trial)
{
    TimedWindow ui(generateTown(trial.count, 1));
    const auto noteAction = [&](const QString& name, const QString& action) {
        trial.note(name, ui.timeAction(action), ui);
        ui.rest();
    };
    const auto noteDrag = [&](const QString& name) {
        trial.note(name, timeDrag(ui, ui.onPlan(townCrossing)), ui);
        trial.note(name + "_drop", ui.time([&] { ui.release(); }));
        ui.rest();
        noteAction(name + "_undo", "edit.undo");
    };
    lookAt(ui, townCrossing, 2);
    noteDrag("drag_node");

    timeDrag(ui, ui.onPlan(townCrossing));
    const QPointF dropped = circling(ui.onPlan(townCrossing), stepsPerGesture - 1);
    ui.release();
    ui.press(dropped);
    const QString autosave = ui.workspace().files()->recovery().folder() + "/project.chicane";
    // The edit that has just been made is written while the next drag goes on.
    const QDateTime begun = QDateTime::currentDateTime();
    int step = 0;
    const auto dragOn = [&] {
        ui.moveTo(circling(dropped, ++step));
        return QFileInfo(autosave).lastModified() >= begun;
    };
    trial.note("drag_until_autosaved", ui.time([] {}, dragOn));
    ui.timeAction("edit.cancel");
    ui.release();
    ui.timeAction("edit.undo");
    ui.timeAction("view.fit");
    noteAction("select_all", "edit.selectAll");
    trial.note("pan_with_all_selected", timePan(ui));
    noteDrag("drag_all");
    noteAction("delete_all", "edit.delete");
    noteAction("delete_all_undo", "edit.undo");

    std::vector<RecordId> objects;
    for (const Object& object : ui.editor().document().all<Object>()) {
        if (std::ssize(objects) < trial.count / 10)
            objects.emplace_back(object.id);
    }
    ui.time([&] { ui.editor().select(objects); });
    noteAction("copy_objects", "clipboard.copy");
    noteAction("paste_objects", "clipboard.paste");
    trial.figures["objects_pasted"] = qint64(ui.editor().selection().size());
    noteAction("paste_objects_undo", "edit.undo");
}

int inspectorRow(TimedWindow& ui, const QString& key)
{
    const FieldModel& fields = *ui.workspace().inspector();
    return fields.match(fields.index(0), fields.roleNames().key("key"), key, 1, Qt::MatchExactly).value(0).row();
}

void tryBulkEdits(WindowTrial& trial)
{
    TimedWindow ui(generateTown(trial.count, 1));
    FieldModel& inspector = *ui.workspace().inspector();
    const auto note = [&](const QString& name, const std::function<void()>& act) {
        trial.note(name, ui.time(act), ui);
        ui.rest();
    };
    const auto noteAction = [&](const QString& id) {
        note(id, [&] { ui.workspace().actions()->find(id)->trigger(); });
    };
    const auto noteScrub = [&](const QString& name, const QString& key) {
        trial.note(name, ui.timeSteps(4, [&](int step) { inspector.scrub(inspectorRow(ui, key), step + 1); }));
        note(name + "_end", [&] { inspector.endSliding(true); });
    };
    ui.press(ui.item("plan").mapToScene({2, 2}));
    ui.moveTo(ui.item("plan").mapToScene({ui.item("plan").width() - 2, ui.item("plan").height() - 2}));
    note("box_all", [&] { ui.release(); });
    note("type_height_of_all", [&] { inspector.type(inspectorRow(ui, "height"), "3"); });
    noteScrub("scrub_scale_of_all", "scale");
    noteAction("roads.reverse");
    noteAction("transform.mirrorEastWest");
    noteAction("tool.transform");
    const double reach = 0.42 * std::min(ui.camera().size.width(), ui.camera().size.height());
    const QPointF handle =
        ui.onPlan(boundsOf(ui.editor().network(), ui.editor().selection()).centre()) - QPointF(0, reach);
    ui.time([&] { ui.press(handle); });
    trial.note("rotate_all", ui.timeSteps(4, [&](int step) { ui.moveTo(handle + QPointF(20 * (step + 1), 0)); }), ui);
    note("rotate_all_drop", [&] { ui.release(); });
    noteAction("tool.select");
    note("deselect", [&] { ui.editor().select({}); });

    const RoadTypeId street = ui.editor().document().all<Road>().begin()->type;
    note("select_type", [&] { ui.editor().select({street}); });
    noteScrub("scrub_grip_of_type", "grip");
    noteScrub("scrub_width_of_type", "width");
    note("choose_atlas_of_type", [&] { inspector.choose(inspectorRow(ui, "texture"), 0); });
    noteAction("project.asSage");
    trial.figures["steps"] = qint64(ui.editor().history().index());
    note("undo_everything", [&] { goToAnyStep(ui.workspace(), 0); });
}

void tryStage(WindowTrial& trial)
{
    TimedWindow ui(newProject());
    Generator& generator = *ui.workspace().generator();
    trial.note("generator_open", ui.timeAction("generate.highway"));
    const double metres = Recipe::lengths.clamp(2.0 * trial.count);
    trial.note("generate", ui.time([&] { generator.set("length", metres); }));
    trial.note("generator_accept", ui.time([&] { generator.accept(); }));
    ui.rest();
    trial.figures["stage_km"] = std::round(ui.editor().path().length() / 1000);
    trial.figures["bends"] = qint64(ui.editor().bends().size());

    trial.note("plan_pan", timePan(ui), ui);
    trial.note("profile_zoom", timeZoom(ui, "profile"));
    trial.note("scrub", ui.timeSteps(stepsPerGesture,
                                     [&](int step) { ui.editor().setPlayhead(metres * step / stepsPerGesture); }));
    const int middle = int(ui.editor().bends().size() / 2);
    trial.note("bend_select", ui.time([&] { ui.workspace().bends()->select(middle); }));
    trial.note("bend_type", ui.time([&] { ui.workspace().bends()->type(middle, 3, "20"); }));
    ui.rest();
    const Vec2 node = ui.editor().document()[ui.editor().bends()[size_t(middle)].nodes.front()].position;
    lookAt(ui, node, 2);
    trial.note("drag_bend", timeDrag(ui, ui.onPlan(node)), ui);
}

void tryLists(WindowTrial& trial)
{
    // Each building is a problem once it stands on its road.
    const Document sound = generateTown(trial.count, 1);
    Document town = sound;
    for (const Object& object : sound.all<Object>())
        town.change(object.id, [](Object& moved) { moved.offset = 0; });
    for (int layer = 0; layer < trial.count; ++layer)
        town.add(Layer{{}, QString::number(layer)});
    TimedWindow ui([](Workspace&) {});
    ProblemWatch& watch = ProblemWatch::of(ui.workspace());
    ui.editor().reset(town);
    ui.press(ui.middleOf("tab.problems"));
    ui.time([&] { ui.release(); });
    trial.note("problems_arrive", ui.time([] {}, [&] { return watch.isCurrent(); }));
    ui.rest();

    const auto scroll = [&](const QString& name) {
        QQuickItem& list = ui.item(name);
        trial.figures[name + "_rows"] = list.property("count").toInt();
        trial.note(name + "_scroll",
                   ui.timeSteps(stepsPerGesture,
                                [&](int step) {
                                    list.setProperty("contentY", list.property("contentHeight").toDouble() * step /
                                                                     stepsPerGesture);
                                }),
                   ui);
    };
    // Long runs of warnings start folded.
    auto& problems = *ui.item("problems").property("model").value<QAbstractItemModel*>();
    const auto holds = [&](int row, const QByteArray& role) {
        return problems.index(row, 0).data(problems.roleNames().key(role)).toBool();
    };
    for (int row = problems.rowCount(); row-- > 0;) {
        if (holds(row, "isHeading") && !holds(row, "unfolded"))
            QMetaObject::invokeMethod(&problems, "open", Q_ARG(int, row));
    }
    scroll("problems");
    scroll("outline");
    lookAt(ui, townCrossing, 2);
    trial.note("drag_node", timeDrag(ui, ui.onPlan(townCrossing)));
    trial.note("drop_and_recheck", ui.time([&] { ui.release(); }, [&] { return watch.isCurrent(); }));
}

void tryFiles(WindowTrial& trial)
{
    const QTemporaryDir folder;
    const QString project = folder.filePath("town.chicane");
    if (!saveDocument(generateTown(trial.count, 1), {}, projectFormat(), project))
        return;
    TimedWindow ui([](Workspace& workspace) { workspace.files()->loadSample("coast"); });
    trial.note("start", ui.start());
    ui.rest();
    ProjectFiles& files = *ui.workspace().files();
    trial.note("open", ui.time([&] { files.open(project); }));
    ui.rest();
    trial.note("save", ui.time([&] { files.save(); }));
    for (const QString name : {"town.json", "town.geojson", "town.svg"}) {
        trial.note("export_" + QFileInfo(name).suffix(),
                   ui.time([&] { files.exports()->add(*writerForPath(name), folder.filePath(name)); }));
        ui.rest();
    }
    for (const QString workspace : {"art", "playtest", "design"})
        trial.note("switch_to_" + workspace, ui.timeAction("workspace." + workspace));
    if (trial.route.isEmpty())
        return;
    ui.editor().markSaved();
    trial.note("import_read", ui.time([&] { files.open(trial.route); }), ui);
    trial.note("import_accept", ui.time([&] { files.routeImport()->accept(); }));
    files.prompt()->dismiss();
    ui.rest();
    trial.note("import_pan", timePan(ui), ui);
}

void tryIdling(WindowTrial& trial)
{
    constexpr std::chrono::seconds spell(5);
    TimedWindow ui(generateTown(trial.count, 1));
    for (const QString workspace : {"design", "art", "playtest"}) {
        ui.timeAction("workspace." + workspace);
        ui.rest();
        QEventLoop loop;
        int frames = 0;
        int wakes = 0;
        QObject::connect(&ui.window(), &QQuickWindow::frameSwapped, &loop, [&] { ++frames; });
        QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, &loop,
                         [&] { ++wakes; });
        QTimer::singleShot(spell, &loop, &QEventLoop::quit);
        const std::clock_t before = std::clock();
        loop.exec();
        trial.figures[workspace] =
            QJsonObject{{"seconds", int(spell.count())},
                        {"frames", frames},
                        {"wakes", wakes},
                        {"cpu_ms", roundTo(1e3 * double(std::clock() - before) / CLOCKS_PER_SEC, 0.1)}};
    }
}

Status benchmarkWindow(Arguments& arguments)
{
    static const QMap<QString, void (*)(WindowTrial&)> trials{
        {"view", tryViews},  {"edit", tryEdits},  {"stage", tryStage},   {"lists", tryLists},
        {"files", tryFiles}, {"idle", tryIdling}, {"bulk", tryBulkEdits}};
    WindowTrial trial{int(arguments.wholeNumber("count", {1000, 100'000}, 100'000)), arguments.path("import"),
                      arguments.path("pictures")};
    if (!arguments.status())
        return arguments.status();
    if (!trials.contains(arguments.operand(0)))
        return failure(Text::tr("the trial must be one of: %1").arg(trials.keys().join(", ")));
    trials[arguments.operand(0)](trial);
    return print(QJsonDocument(trial.figures).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace

Command windowBenchmark()
{
    return {"window",
            Text::tr("Times the real window. TRIAL is view, edit, bulk, stage, lists, files or idle."),
            {"TRIAL"},
            {{"count", Text::tr("The roads of the town. Default: 100000."), "ROADS"},
             {"import", Text::tr("A file of real roads, for the trial of files."), "FILE"},
             {"pictures", Text::tr("Saves what the window showed in this folder."), "DIR"}},
            benchmarkWindow};
}

} // namespace chicane
