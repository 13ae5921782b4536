#pragma once

#include "app/models/row_model.h"
#include "app/workspace/workspace.h"

namespace chicane {

/// The undo steps, oldest first. It exists only while its pane is open.
class HistoryList : public chicane::RowModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(chicane::Workspace* workspace READ workspace WRITE setWorkspace REQUIRED)
    Q_PROPERTY(int current READ current NOTIFY currentChanged)

public:
    HistoryList() : RowModel({"label"}) {}

    Workspace* workspace() const { return m_workspace; }
    void setWorkspace(Workspace* workspace);

    int current() const { return m_workspace ? int(m_workspace->editor().history().index()) : 0; }
    Q_INVOKABLE void goTo(int row);

signals:
    void currentChanged();

protected:
    QVariantList valuesOf(int row) const override;

private:
    void refresh();

    Workspace* m_workspace = nullptr;
};

} // namespace chicane
