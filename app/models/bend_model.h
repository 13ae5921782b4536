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

signals:
    void carriesChanged();
    void focusRowChanged();

protected:
    QVariantList valuesOf(int row) const override;

private:
    void refresh();
    int rowAtPlayhead() const;
    bool isSelected(const Bend& bend) const { return m_editor.selection().contains(bend.nodes.front()); }

    Editor& m_editor;
    bool m_carries = false;
    int m_focusRow = -1;
    int m_playheadRow = -1;
};

} // namespace chicane
