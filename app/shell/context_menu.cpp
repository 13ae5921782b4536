#include "app/shell/context_menu.h"

#include "app/workspace/workspace.h"

namespace chicane {
namespace {

QStringList actionsOn(const RecordId& record, const ActionRegistry& actions)
{
    const QStringList copying{"-", "clipboard.cut", "clipboard.copy", "clipboard.duplicate", "edit.delete"};
    if (std::holds_alternative<NodeId>(record))
        return actions.idsUnder("roads.") + copying;
    if (std::holds_alternative<RoadId>(record))
        return QStringList{"here.insertNode"} + actions.idsUnder("roads.") + QStringList{"-", "stage.new"} + copying;
    if (std::holds_alternative<ObjectId>(record))
        return QStringList{"scenery.group", "scenery.ungroup", "scenery.addLayer", "-"} +
               actions.idsUnder("transform.") + copying;
    if (std::holds_alternative<SpanId>(record))
        return {"scenery.explode", "scenery.addLayer", "-", "clipboard.duplicate", "edit.delete"};
    if (std::holds_alternative<StageId>(record))
        return {"stage.drive",      "-", "stage.new",   "stage.duplicate", "stage.reverse", "stage.mend",
                "stage.deleteFork", "-", "stage.delete"};
    if (std::holds_alternative<EnvironmentId>(record))
        return {"scenery.addEnvironment", "-", "edit.delete"};
    if (std::holds_alternative<RoadTypeId>(record))
        return {"project.addRoadType", "-", "edit.delete"};
    if (std::holds_alternative<ObjectTypeId>(record))
        return {"project.addObjectType", "-", "edit.delete"};
    return record == RecordId(Settings::id) ? actions.idsUnder("project.") : QStringList{"edit.delete"};
}

} // namespace

void ContextMenu::open(const MenuSpot& spot, QPointF at)
{
    Editor& editor = m_workspace.editor();
    m_spot = spot;
    if (spot.record && !editor.selection().contains(*spot.record))
        editor.select({*spot.record});
    offer(QStringList{"here.camera", "here.drive", "-"} +
              (spot.record ? actionsOn(*spot.record, *m_workspace.actions()) : spot.ofView),
          at);
}

void ContextMenu::openOnOutline(int row, QPointF at)
{
    const std::optional<RecordId> record = m_workspace.outline()->recordAt(row);
    if (!record)
        return;
    const auto* stage = std::get_if<StageId>(&*record);
    if (stage)
        m_workspace.editor().showStage(*stage);
    m_workspace.editor().select(stage ? RecordSet() : RecordSet{*record});
    offer(actionsOn(*record, *m_workspace.actions()), at);
}

void ContextMenu::openOnBend(int row, QPointF at)
{
    if (!m_workspace.bends()->hasIndex(row, 0))
        return;
    m_workspace.bends()->select(row);
    m_spot = {.onStage = m_workspace.editor().bends().at(size_t(row)).start};
    offer({"here.camera", "here.drive", "-", "stage.addBend", "edit.delete"}, at);
}

/// Leaves out what cannot be done now, and the separators that then part nothing.
void ContextMenu::offer(const QStringList& ids, QPointF at)
{
    ActionRegistry& actions = *m_workspace.actions();
    actions.refresh();
    QStringList offered;
    for (const QString& id : ids) {
        if (id == u"-" ? !offered.isEmpty() && !offered.endsWith(id) : actions.find(id)->enabled())
            offered.append(id);
    }
    if (offered.endsWith("-"))
        offered.removeLast();
    if (!offered.isEmpty())
        emit opened(offered, at);
}

} // namespace chicane
