#pragma once

#include "app/art/stored_rows.h"
#include "core/model/values.h"

namespace chicane {

class LibraryLinks;
class Workspace;

/// The project's images that cannot be read, then its libraries.
class LinkedFiles : public chicane::StoredRows {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The art studio owns this")
    Q_PROPERTY(int problems READ problems NOTIFY refreshed)

public:
    LinkedFiles(Workspace& workspace, LibraryLinks& libraries, QObject* parent);

    int problems() const { return m_problems; }
    void refresh();

    Q_INVOKABLE void relink(int row);
    Q_INVOKABLE void unlink(int row);

    /// Has the project saved first, if it has no folder yet.
    void collect();

signals:
    void refreshed();

private:
    Workspace& m_workspace;
    LibraryLinks& m_libraries;
    QList<Asset> m_lostImages;
    int m_problems = 0;
};

} // namespace chicane
