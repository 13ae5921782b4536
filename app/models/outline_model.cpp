#include "app/models/outline_model.h"

namespace chicane {

OutlineModel::OutlineModel(Editor& editor) : RowModel({"name", "iconName", "heading", "selected"}), m_editor(editor)
{
    connect(&editor, &Editor::documentChanged, this, &OutlineModel::refresh);
    connect(&editor, &Editor::selectionChanged, this, &OutlineModel::refresh);
    refresh();
}

void OutlineModel::refresh()
{
    QList<Row> rows;
    const auto addSection = [&](const QString& heading, const QString& icon, const auto& table) {
        if (!table.empty())
            rows.append({heading, {}, {}});
        for (const auto& record : table) {
            const RecordId id = record.id;
            rows.append({record.name, icon, id, id == RecordId(m_editor.stage()) || m_editor.selection().contains(id)});
        }
    };
    const Document& document = m_editor.document();
    addSection(tr("Stages"), "flag", document.all<Stage>());
    addSection(tr("Road types"), "add_road", document.all<RoadType>());
    addSection(tr("Object types"), "park", document.all<ObjectType>());
    if (std::exchange(m_rows, rows) != rows)
        refreshRows(m_rows.size());
}

QVariantList OutlineModel::valuesOf(int row) const
{
    const Row entry = m_rows.value(row);
    return {entry.name, entry.icon, !entry.record, entry.selected};
}

void OutlineModel::activate(int row)
{
    const std::optional<RecordId> record = m_rows.value(row).record;
    if (!record)
        return;
    const auto* stage = std::get_if<StageId>(&*record);
    if (stage)
        m_editor.showStage(*stage);
    // With nothing selected, the inspector shows the stage.
    m_editor.select(stage ? RecordSet() : RecordSet{*record});
}

} // namespace chicane
