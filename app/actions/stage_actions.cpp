#include "app/actions/actions.h"

#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/edit/bend_list.h"
#include "core/edit/erasing.h"
#include "core/edit/profile.h"
#include "core/edit/routing.h"
#include "core/edit/stages.h"
#include "core/network/topology.h"

namespace chicane {
namespace {

void addAndShowStage(Editor& editor, const QString& label, const Made<Stage>& stage)
{
    Draft draft(editor, label);
    draft.show(stage.document, stage.id);
    draft.commit();
    editor.select({});
}

/// Along the selected road, or with none selected an empty stage that is ready to be drawn.
void newStage(Workspace& workspace)
{
    Editor& editor = workspace.editor();
    const QList<RoadId> roads = idsIn<Road>(editor.selection());
    const Route route = roads.isEmpty() ? Route() : chainThrough(editor.committed(), {roads.front()});
    addAndShowStage(editor, Text::tr("New stage"), addStage(editor.committed(), route, editor.stage()));
    if (route.isEmpty())
        workspace.plan().use("draw");
}

void duplicateStage(Editor& editor)
{
    Document document = editor.committed();
    Stage copy = document[editor.stage()];
    copy.name = QStringLiteral("%1 copy").arg(copy.name);
    const StageId id = document.add(copy);
    addAndShowStage(editor, Text::tr("Duplicate stage"), {document, id});
}

void changeStage(Editor& editor, const QString& label, const std::function<void(Stage&)>& modify)
{
    Document document = editor.committed();
    document.change(editor.stage(), modify);
    editor.apply(label, document);
}

void mendStage(Editor& editor)
{
    changeStage(editor, Text::tr("Mend stage"), [&](Stage& stage) {
        stage.forEachRoute([&](Route& route) { route = withGapsBridged(editor.committed(), route, false); });
    });
    if (!editor.breaks().isEmpty())
        emit editor.refused(Text::tr("Not all of it could be mended: draw a road across the gap, or delete the fork"));
}

void deleteTakenFork(Editor& editor)
{
    const qsizetype branch = *editor.taken().rbegin();
    editor.takeBranches({});
    changeStage(editor, Text::tr("Delete fork"), [&](Stage& stage) { stage.branches.removeAt(branch); });
}

void addBend(Workspace& workspace)
{
    Editor& editor = workspace.editor();
    const Result<Made<Node>> bend = appendBend(editor.committed(), editor.stage());
    if (!editor.apply(Text::tr("Add bend"), bend.map([](const Made<Node>& made) { return made.document; })))
        return;
    editor.select({bend->id});
    editor.reveal(bend->id);
    if (workspace.plan().fitted())
        workspace.plan().fitAll();
}

} // namespace

void addStageActions(Workspace& workspace)
{
    ActionRegistry& actions = *workspace.actions();
    Editor& editor = workspace.editor();
    Driving& driving = *workspace.driving();
    const auto hasStage = [&] { return bool(editor.stage()); };
    const auto hasRoad = [&] { return !editor.path().empty(); };

    actions.add({"stage.drive",
                 {},
                 "sports_esports",
                 {"Space", "F5"},
                 [&] { driving.active() ? driving.stop() : driving.start(); },
                 hasRoad,
                 [&] { return driving.active(); },
                 [&] { return driving.active() ? Text::tr("Stop driving") : Text::tr("Drive from here"); }});
    const auto addStep = [&](const QString& id, const QString& text, const QString& icon, const QString& key,
                             double metres) {
        actions.add(
            {id, text, icon, {key}, [&editor, metres] { editor.setPlayhead(editor.playhead() + metres); }, hasRoad});
    };
    actions.add({"stage.rewind",
                 Text::tr("Camera to the start"),
                 "first_page",
                 {"Home"},
                 [&] { editor.setPlayhead(0); },
                 hasRoad});
    addStep("stage.back", Text::tr("Camera back"), "chevron_left", "PgDown", -25);
    addStep("stage.forward", Text::tr("Camera forward"), "chevron_right", "PgUp", 25);

    actions.add({"stage.new", Text::tr("New stage"), "add", {"Ctrl+Shift+N"}, [&] { newStage(workspace); }});
    actions.add({"stage.duplicate",
                 Text::tr("Duplicate stage"),
                 "content_copy",
                 {},
                 [&] { duplicateStage(editor); },
                 hasStage});
    actions.add({"stage.reverse",
                 Text::tr("Reverse stage"),
                 "swap_horiz",
                 {},
                 [&] { editor.apply(Text::tr("Reverse stage"), reverseStage(editor.committed(), editor.stage())); },
                 hasRoad});
    actions.add({"stage.startHere",
                 Text::tr("Start the loop at the camera"),
                 "flag",
                 {},
                 [&] {
                     changeStage(editor, Text::tr("Move start line"),
                                 [&](Stage& stage) { stage.start = placeOnStage(editor.path(), editor.playhead()); });
                     editor.setPlayhead(0);
                 },
                 [&] { return editor.path().closed(); }});
    actions.add({"stage.mend",
                 Text::tr("Mend by the shortest way"),
                 "healing",
                 {},
                 [&] { mendStage(editor); },
                 [&] { return !editor.breaks().isEmpty(); }});
    actions.add({"stage.deleteFork",
                 Text::tr("Delete the fork that is taken"),
                 "remove_road",
                 {},
                 [&] { deleteTakenFork(editor); },
                 [&] { return !editor.taken().empty(); }});
    actions.add({"stage.delete",
                 Text::tr("Delete stage, keeping its roads"),
                 "playlist_remove",
                 {},
                 [&] { editor.apply(Text::tr("Delete stage"), erase(editor.committed(), {editor.stage()})); },
                 hasStage});
    actions.add(
        {"stage.addBend", Text::tr("Add a bend at the end"), "add", {"B"}, [&] { addBend(workspace); }, hasStage});
}

} // namespace chicane
