#pragma once

#include "app/models/row_model.h"
#include "core/tools/editor.h"

namespace chicane {

/// The stage's bends as a table that can be typed into.
class BendModel : public chicane::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")
    Q_PROPERTY(bool carries MEMBER m_carries NOTIFY carriesChanged)
    Q_PROPERTY(int focusRow READ focusRow NOTIFY focusRowChanged)

public:
    explicit BendModel(Editor& editor);

    /// The row to keep in view: the selected bend, else the one at the playhead. -1 if there is neither.
    int focusRow() const { return m_focusRow; }

    Q_INVOKABLE void select(int row);
    /// Columns are in the order of BendField.
    Q_INVOKABLE void type(int row, int column, const QString& text);
    /// Changes a number by a distance dragged. That shows at once, and is one undo step if endScrub() keeps it.
    Q_INVOKABLE void scrub(int row, int column, double pixels);
    Q_INVOKABLE void endScrub(bool kept);

signals:
    void carriesChanged();
    void focusRowChanged();

protected:
    QVariantList valuesOf(int row) const override;

private:
    void refresh();
    int rowAtPlayhead() const;
    /// The committed document with a cell set, in the units of the table.
    Result<Document> withCell(int row, int column, double number) const;
    bool isSelected(const Bend& bend) const { return m_editor.selection().contains(bend.nodes.front()); }

    Editor& m_editor;
    bool m_carries = false;
    int m_focusRow = -1;
    int m_playheadRow = -1;
    std::optional<Draft> m_scrub;
    double m_beforeScrub = 0;
};

} // namespace chicane
