#pragma once

#include <QVariantMap>
#include <QWindow>
#include <QtQml/qqmlregistration.h>

namespace chicane {

class Workspace;

/// The window's place, its open workspace and the sizes of its panes, kept in the user's settings.
class WindowLayout : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns this")
    Q_PROPERTY(QVariantMap splits MEMBER m_splits NOTIFY changed)
    Q_PROPERTY(bool showsHistory READ showsHistory NOTIFY changed)

public:
    explicit WindowLayout(Workspace& workspace);

    /// Shows the window as it was left.
    void show(QWindow& window);
    /// Call as the window closes.
    Q_INVOKABLE void keep(QWindow* window);

    Q_INVOKABLE void keepSplit(const QString& name, const QVariantList& sizes);
    bool showsHistory() const { return m_showsHistory; }
    void setShowsHistory(bool shows);
    /// Gives the panes their usual sizes. The window stays where it is.
    void reset();

signals:
    void changed();

private:
    void storePanes();

    Workspace& m_workspace;
    QVariantMap m_splits; ///< By name, those that the user has dragged.
    bool m_showsHistory;
};

} // namespace chicane
