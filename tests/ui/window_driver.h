#pragma once

#include "app/window/main_window.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QQuickItem>
#include <QTemporaryDir>

namespace chicane {

/// Works the real window with mouse and key events, as a user would. Any warning fails the test.
class WindowDriver {
public:
    explicit WindowDriver(const Document& document);

    Workspace& workspace() { return m_workspace; }
    Editor& editor() { return m_workspace.editor(); }
    const Document& document() { return editor().document(); }
    QQuickWindow* window() const { return m_window.window(); }
    QString pathOf(const QString& name) const { return m_folder.filePath(name); }

    /// The visible item with this object name; none if there is no such item.
    QQuickItem* find(const QString& name) const;
    QString textOf(const QString& name) const { return item(name).property("text").toString(); }

    /// Window coordinates of a point in an item, as shares of its size or in pixels, or of a point on the plan.
    QPoint within(const QString& name, double across = 0.5, double down = 0.5) const;
    QPoint pixelIn(const QString& name, Vec2 pixel) const;
    QPoint onPlan(Vec2 point, double height = 0);
    QPoint onPlan(NodeId node) { return onPlan(document()[node].position, document()[node].height); }

    void moveTo(QPoint point, Qt::KeyboardModifiers modifiers = {}) const;
    void press(QPoint point, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void release(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void click(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void click(const QString& name) { click(within(name)); }
    void doubleClick(QPoint point) const;
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void wheel(QPoint point, int notches) const;
    void key(const QString& sequence) const;
    void typeInto(const QString& name, const QString& text);
    void openMenu(const QString& menu);
    void chooseFromMenu(const QString& menu, const QString& actionId);
    void chooseOption(const QString& box, const QString& option);

    /// Types a path into the open file dialog and accepts it, and waits for what that starts.
    void answerFileDialog(const QString& path);
    /// Until no file or stage is being read, fitted or made in the background.
    void waitForFiles();

    QImage pictureOf(const QString& name) const;
    void settle() const;

private:
    QQuickItem& item(const QString& name) const;

    QTemporaryDir m_folder;
    Workspace m_workspace;
    MainWindow m_window;
    Qt::MouseButton m_held = Qt::NoButton;
};

} // namespace chicane
