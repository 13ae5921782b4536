#include "app/models/bend_model.h"

#include "app/models/typed_number.h"
#include "core/base/text.h"
#include "core/edit/bend_numbers.h"

namespace chicane {

BendModel::BendModel(Editor& editor)
    : RowModel({"cells", "radius", "turnsRight", "selected", "atPlayhead"}), m_editor(editor)
{
    connect(&editor, &Editor::documentChanged, this, &BendModel::refresh);
    connect(&editor, &Editor::selectionChanged, this, &BendModel::refresh);
    connect(&editor, &Editor::playheadChanged, this, [this] {
        if (rowAtPlayhead() != m_playheadRow)
            refresh();
    });
    // A loop has to stay closed; an open stage is usually built onwards.
    connect(&editor, &Editor::documentReplaced, this, [this] { setProperty("carries", !m_editor.path().closed()); });
    refresh();
}

int BendModel::rowAtPlayhead() const
{
    const std::vector<Bend>& bends = m_editor.bends();
    const auto bend =
        std::partition_point(bends.begin(), bends.end(), [&](const Bend& b) { return b.end < m_editor.playhead(); });
    return bend != bends.end() && bend->start <= m_editor.playhead() ? int(bend - bends.begin()) : -1;
}

void BendModel::refresh()
{
    const std::vector<Bend>& bends = m_editor.bends();
    m_playheadRow = rowAtPlayhead();
    refreshRows(std::ssize(bends));
    const auto selected = std::find_if(bends.begin(), bends.end(), [&](const Bend& bend) { return isSelected(bend); });
    const int row = selected != bends.end() ? int(selected - bends.begin()) : m_playheadRow;
    if (std::exchange(m_focusRow, row) != row)
        emit focusRowChanged();
}

QVariantList BendModel::valuesOf(int row) const
{
    const std::vector<Bend>& bends = m_editor.bends();
    if (row >= std::ssize(bends))
        return {QStringList(4), QString(), false, false, false};
    const Bend& bend = bends[size_t(row)];
    const auto fixed = [](double value) { return QString::number(roundTo(value, 0.01), 'f', 2); };
    const QStringList cells{fixed(valueOf(bends, size_t(row), BendField::Straight)), fixed(bend.start), fixed(bend.end),
                            fixed(degrees(bend.turn))};
    const QString radius = bend.peakCurvature == 0 ? "0" : roundedNumber(1 / std::abs(bend.peakCurvature), 0);
    return {cells, radius, bend.turn > 0, isSelected(bend), row == m_playheadRow};
}

void BendModel::select(int row)
{
    if (row < 0 || row >= std::ssize(m_editor.bends()))
        return;
    const QList<NodeId> nodes = m_editor.bends()[size_t(row)].nodes;
    m_editor.select({nodes.begin(), nodes.end()});
    m_editor.reveal(nodes.front());
}

Result<Document> BendModel::withCell(int row, int column, double number) const
{
    const auto field = BendField(column);
    return setBendNumber(m_editor.committed(), m_editor.stage(), size_t(row), field,
                         field == BendField::Turn ? radians(number) : number,
                         m_carries ? Following::IsCarried : Following::Stays, m_editor.taken());
}

void BendModel::scrub(int row, int column, double pixels)
{
    constexpr double changePerPixel = 0.2;
    if (!m_scrub) {
        m_editor.interrupt();
        if (row < 0 || row >= std::ssize(m_editor.bends()))
            return;
        select(row);
        const double value = valueOf(m_editor.bends(), size_t(row), BendField(column));
        m_beforeScrub = BendField(column) == BendField::Turn ? degrees(value) : value;
        m_scrub.emplace(m_editor, tr("Change bend"));
    }
    if (m_scrub->active())
        m_scrub->show(withCell(row, column, roundTo(m_beforeScrub + pixels * changePerPixel, 0.01)));
}

void BendModel::endScrub(bool kept)
{
    if (m_scrub && kept)
        m_scrub->commit();
    m_scrub.reset();
}

void BendModel::type(int row, int column, const QString& text)
{
    m_editor.interrupt();
    if (row < 0 || row >= std::ssize(m_editor.bends()))
        return;
    const QString unit = BendField(column) == BendField::Turn ? tr("°") : tr("m");
    const bool changed =
        m_editor.apply(tr("Change bend"),
                       typedNumber(text, unit).and_then([&](double number) { return withCell(row, column, number); }));
    // A new turn may have given the bend more nodes.
    if (changed && row < std::ssize(m_editor.bends()) && isSelected(m_editor.bends()[size_t(row)]))
        select(row);
}

} // namespace chicane
