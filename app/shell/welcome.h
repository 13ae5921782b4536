#pragma once

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace chicane {

class Workspace;

/// The welcome page. It gives way once a project is opened, or an action is run on the one behind it.
class Welcome : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns this")
    Q_PROPERTY(bool showing READ showing WRITE setShowing NOTIFY changed)
    Q_PROPERTY(bool atStart READ atStart WRITE setAtStart NOTIFY changed)
    Q_PROPERTY(QVariantList recent READ recent NOTIFY changed)

public:
    explicit Welcome(Workspace& workspace);

    bool showing() const { return m_showing; }
    void setShowing(bool showing);
    /// Whether the user wants it when the editor starts without a file.
    static bool atStart();
    void setAtStart(bool wanted);

    /// The `name`, `folder` and `path` of each file.
    static QVariantList recent();

    /// Opens a sample or an empty project in the Design workspace, once unsaved work is safe. Then runs the action
    /// `thenId`, if one is named.
    Q_INVOKABLE void begin(const QString& actionId, const QString& thenId);

signals:
    void changed();

private:
    void takeProject();

    Workspace& m_workspace;
    bool m_showing = false;
    QStringList m_afterOpening;
};

} // namespace chicane
