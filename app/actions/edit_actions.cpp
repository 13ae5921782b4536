#include "app/actions/actions.h"

#include "app/workspace/dialogs.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/edit/erasing.h"

namespace chicane {
namespace {

void selectAll(Editor& editor)
{
    RecordSet records;
    const auto addAll = [&](const auto& table) {
        for (const auto& record : table)
            records.insert(record.id);
    };
    addAll(editor.committed().all<Node>());
    addAll(editor.committed().all<Road>());
    addAll(editor.committed().all<Object>());
    editor.select(std::move(records));
}

/// Each press backs out of one thing.
void cancelInnermost(Workspace& workspace)
{
    const bool dragging =
        workspace.dragging || workspace.inspector()->sliding() || workspace.cameraControls()->sliding();
    workspace.editor().interrupt();
    if (dragging)
        return;
    PlanTools& plan = workspace.plan();
    if (workspace.driving()->active())
        workspace.driving()->stop();
    else if (plan.tool().finish())
        plan.use(plan.toolId());
    else if (plan.toolId() != u"select")
        plan.use("select");
    else
        workspace.editor().select({});
}

void addObjectTypeFromImage(Workspace& workspace)
{
    askForImage(workspace.files()->folder(), [&](const QString& path) {
        constexpr double startingHeight = 4;
        Editor& editor = workspace.editor();
        if (const Result<QImage> image = loadImage({path}); !image) {
            emit workspace.files()->failed(Text::tr("The image was not added"), image.error().message);
            return;
        }
        Document document = editor.committed();
        const ObjectTypeId id =
            document.add(ObjectType{{}, QFileInfo(path).completeBaseName(), {path}, startingHeight});
        editor.apply(Text::tr("Add object type"), document);
        editor.select({id});
        workspace.plan().context().objectType = document[id];
        workspace.plan().use("place");
    });
}

void addRoadTypeCopy(Workspace& workspace)
{
    Editor& editor = workspace.editor();
    Document document = editor.committed();
    const RoadType& chosen = workspace.plan().context().roadType;
    RoadType type = document.find(chosen.id) ? document[chosen.id] : chosen;
    type.name = Text::tr("%1 copy").arg(type.name);
    const RoadTypeId id = document.add(type);
    editor.apply(Text::tr("Add road type"), document);
    editor.select({id});
}

} // namespace

void addEditActions(Workspace& workspace)
{
    ActionRegistry& actions = *workspace.actions();
    Editor& editor = workspace.editor();
    const History& history = editor.history();
    actions.add({.id = "edit.undo",
                 .text = {},
                 .icon = "undo",
                 .keys = {"Ctrl+Z"},
                 .run = [&] { editor.undo(); },
                 .enabled = [&] { return history.canUndo(); },
                 .currentText = [&] { return Text::tr("Undo %1").arg(history.undoLabel().toLower()).trimmed(); }});
    actions.add({.id = "edit.redo",
                 .text = {},
                 .icon = "redo",
                 .keys = {"Ctrl+Shift+Z", "Ctrl+Y"},
                 .run = [&] { editor.redo(); },
                 .enabled = [&] { return history.canRedo(); },
                 .currentText = [&] { return Text::tr("Redo %1").arg(history.redoLabel().toLower()).trimmed(); }});
    actions.add({"edit.delete",
                 Text::tr("Delete"),
                 "delete",
                 {"Del", "Backspace"},
                 [&] {
                     editor.interrupt();
                     editor.apply(Text::tr("Delete"), erase(editor.committed(), editor.selection()));
                 },
                 [&] { return !editor.selection().empty(); }});
    actions.add({"edit.selectAll", Text::tr("Select all"), "select_all", {"Ctrl+A"}, [&] { selectAll(editor); }});
    actions.add(
        {"edit.cancel", Text::tr("Cancel or deselect"), "deselect", {"Esc"}, [&] { cancelInnermost(workspace); }});
    actions.add({"edit.addRoadType", Text::tr("New road type"), "add_road", {}, [&] { addRoadTypeCopy(workspace); }});
    actions.add({"edit.addObjectType", Text::tr("New object type from an image…"), "add_photo_alternate", {}, [&] {
                     addObjectTypeFromImage(workspace);
                 }});
}

} // namespace chicane
