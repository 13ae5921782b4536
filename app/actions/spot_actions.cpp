#include "app/actions/actions.h"

#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/edit/roads.h"

#include <QScopedValueRollback>

namespace chicane {
namespace {

void insertNodeAt(Editor& editor, const RoadHit& hit)
{
    const Made<Node> split = splitRoad(editor.committed(), hit.road, hit.at.distance);
    if (editor.apply(Text::tr("Insert node"), split.document))
        editor.select({split.id});
}

} // namespace

void addSpotActions(Workspace& workspace)
{
    ActionRegistry& actions = *workspace.actions();
    Editor& editor = workspace.editor();
    const MenuSpot& spot = workspace.shell()->contextMenu()->spot();
    const auto isOnStage = [&] { return spot.onStage.has_value(); };
    actions.add({"here.camera",
                 Text::tr("Put the camera here"),
                 "videocam",
                 {},
                 [&] { editor.setPlayhead(*spot.onStage); },
                 isOnStage});
    actions.add({"here.drive",
                 Text::tr("Drive from here"),
                 "sports_esports",
                 {},
                 [&] {
                     editor.setPlayhead(*spot.onStage);
                     actions.find(workspace.playtest()->active() ? "playtest.restart" : "stage.drive")->trigger();
                 },
                 isOnStage});
    actions.add({"here.insertNode",
                 Text::tr("Insert a node here"),
                 "add_box",
                 {},
                 [&] { insertNodeAt(editor, *spot.onRoad); },
                 [&] { return spot.onRoad && editor.committed().find(spot.onRoad->road) != nullptr; }});
    actions.add({"here.paste",
                 Text::tr("Paste here"),
                 "content_paste",
                 {},
                 [&] {
                     const QScopedValueRollback pointerThere(workspace.plan().pointer, spot.onPlan);
                     actions.find("clipboard.paste")->trigger();
                 },
                 [&] { return spot.onPlan.has_value(); }});
}

} // namespace chicane
