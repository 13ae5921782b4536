#include "app/models/outline_model.h"

#include "core/stage/forks.h"

namespace chicane {

OutlineModel::OutlineModel(PlanContext& context)
    : RowModel({"name", "iconName", "heading", "selected"}), m_context(context), m_editor(context.editor)
{
    connect(&m_editor, &Editor::documentChanged, this, &OutlineModel::refresh);
    connect(&m_editor, &Editor::selectionChanged, this, &OutlineModel::refresh);
    refresh();
}

void OutlineModel::refresh()
{
    const Document& document = m_editor.document();
    QList<Row> rows{{tr("Project settings"), "tune", Settings::id, m_editor.selection().contains(Settings::id)},
                    {tr("Stages"), {}, {}}};
    for (const Stage& stage : document.all<Stage>()) {
        const bool shown = stage.id == m_editor.stage();
        const bool broken = !(shown ? m_editor.breaks() : breaksIn(document, stage)).isEmpty();
        rows.append(
            {broken ? tr("%1 (broken)").arg(stage.name) : stage.name, broken ? "warning" : "flag", stage.id, shown});
        for (qsizetype branch = 0; shown && branch < stage.branches.size(); ++branch) {
            const bool taken = m_editor.taken().contains(branch);
            rows.append({(taken ? tr("Fork %1, taken") : tr("Fork %1, click to take")).arg(branch + 1), "alt_route",
                         stage.id, taken, branch});
        }
    }
    const auto addSection = [&](const QString& heading, const QString& icon, const auto& table) {
        if (!table.empty())
            rows.append({heading, {}, {}});
        for (const auto& record : table)
            rows.append({record.name, icon, record.id, m_editor.selection().contains(record.id)});
    };
    if (!document.all<Layer>().empty())
        rows.append({tr("Layers: new things go on the lit one"), {}, {}});
    const LayerChoice layers = m_context.layers();
    const LayerId lit = m_context.currentLayer();
    for (const Layer& layer : document.all<Layer>())
        rows.append({layer.name, layers.shows(layer.id) ? QStringLiteral("layers") : QStringLiteral("layers_clear"),
                     layer.id, layer.id == lit});
    addSection(tr("Environments"), "wb_twilight", document.all<Environment>());
    addSection(tr("Kinds of span and marker"), "linear_scale", document.all<CustomKind>());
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
    const std::optional<RecordId> record = recordAt(row);
    if (!record)
        return;
    if (const std::optional<qsizetype> branch = m_rows[row].branch) {
        BranchChoice taken = m_editor.taken();
        if (taken.erase(*branch) == 0)
            taken.insert(*branch);
        m_editor.takeBranches(taken);
        return;
    }
    if (const auto* layer = std::get_if<LayerId>(&*record)) {
        m_context.layer = m_context.layer == *layer ? LayerId() : *layer;
        refresh();
    }
    const auto* stage = std::get_if<StageId>(&*record);
    if (stage)
        m_editor.showStage(*stage);
    // With nothing selected, the inspector shows the stage.
    m_editor.select(stage ? RecordSet() : RecordSet{*record});
}

} // namespace chicane
