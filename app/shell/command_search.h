#pragma once

#include "app/models/row_model.h"
#include "app/workspace/command_action.h"

namespace chicane {

class Workspace;

/// The rows of the command palette: the actions, and what the library holds.
class CommandSearch : public chicane::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns this")

public:
    explicit CommandSearch(Workspace& workspace);

    /// Those that cannot run now come last. With nothing typed, the ones last run from here come first.
    Q_INVOKABLE void search(const QString& query);
    Q_INVOKABLE bool canRun(int row) const;
    Q_INVOKABLE void run(int row);

protected:
    QVariantList valuesOf(int row) const override;

private:
    Workspace& m_workspace;
    std::unique_ptr<ActionRegistry> m_library;
    QList<CommandAction*> m_found;
};

} // namespace chicane
