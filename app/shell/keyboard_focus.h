#pragma once

#include <QQuickWindow>
#include <QtQml/qqmlregistration.h>

namespace chicane {

/// Knows whether the user is moving about a window by keyboard, and then scrolls what has the focus into view.
class KeyboardFocus : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickWindow* window READ window WRITE setWindow REQUIRED)
    Q_PROPERTY(bool inUse MEMBER m_inUse NOTIFY inUseChanged)

public:
    using QObject::QObject;

    QQuickWindow* window() const { return m_window; }
    void setWindow(QQuickWindow* window);

signals:
    void inUseChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void scrollToFocus() const;

    QQuickWindow* m_window = nullptr;
    bool m_inUse = false; ///< From Tab until the next click.
};

} // namespace chicane
