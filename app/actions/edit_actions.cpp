#include "app/actions/actions.h"

#include "app/actions/bulk_edits.h"
#include "core/base/text.h"

namespace chicane {
namespace {

void selectAll(const PlanContext& context)
{
    Editor& editor = context.editor;
    std::vector<RecordId> records;
    const auto addAll = [&](const auto& table) {
        for (const auto& record : table)
            records.emplace_back(record.id);
    };
    addAll(editor.committed().all<Node>());
    addAll(editor.committed().all<Road>());
    addAll(editor.committed().all<Object>());
    editor.select(context.pickable(records));
}

/// Returns whether there was one. Undo in the middle of a drag takes back that drag, and no more.
bool cancelDrag(Workspace& workspace)
{
    workspace.editor().awaitEdit();
    const bool dragging =
        workspace.dragging || workspace.inspector()->sliding() || workspace.cameraControls()->sliding();
    workspace.editor().interrupt();
    return dragging;
}

/// Each press backs out of one thing.
void cancelInnermost(Workspace& workspace)
{
    if (cancelDrag(workspace))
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

} // namespace

void addEditActions(Workspace& workspace)
{
    ActionRegistry& actions = *workspace.actions();
    Editor& editor = workspace.editor();
    const History& history = editor.history();
    editor.inBackground = [&](const BulkEdit& edit) {
        applyInBackground(workspace, edit);
        return workspace.files()->job()->waiter();
    };
    actions.add({.id = "edit.undo",
                 .text = {},
                 .icon = "undo",
                 .keys = {"Ctrl+Z"},
                 .run =
                     [&] {
                         if (!cancelDrag(workspace))
                             undoAnyStep(workspace);
                     },
                 .enabled = [&] { return history.canUndo(); },
                 .currentText =
                     [&] {
                         return history.canUndo() ? Text::tr("Undo %1").arg(history.undoLabel().toLower())
                                                  : Text::tr("Undo");
                     },
                 .duringGestures = true});
    actions.add({.id = "edit.redo",
                 .text = {},
                 .icon = "redo",
                 .keys = {"Ctrl+Shift+Z", "Ctrl+Y"},
                 .run = [&] { redoAnyStep(workspace); },
                 .enabled = [&] { return history.canRedo(); },
                 .currentText =
                     [&] {
                         return history.canRedo() ? Text::tr("Redo %1").arg(history.redoLabel().toLower())
                                                  : Text::tr("Redo");
                     }});
    actions.add({"edit.delete",
                 Text::tr("Delete"),
                 "delete",
                 {"Del", "Backspace"},
                 [&] { editor.apply(erasing(editor, Text::tr("Delete"))); },
                 [&] { return editor.selection().size() > std::ssize(editor.selection().of<Settings>()); }});
    actions.add({"edit.selectAll", Text::tr("Select all"), "select_all", {"Ctrl+A"}, [&] {
                     selectAll(workspace.plan().context());
                 }});
    actions.add({.id = "edit.cancel",
                 .text = Text::tr("Cancel or deselect"),
                 .icon = "deselect",
                 .keys = {"Esc"},
                 .run = [&] { cancelInnermost(workspace); },
                 .duringGestures = true});
}

} // namespace chicane
