#pragma once

#include "app/window/main_window.h"

#include <QJsonObject>
#include <QQuickItem>

namespace chicane {

/// What a user waits for, in milliseconds.
struct Wait {
    double picture = 0; ///< From the input to the frame that shows its whole result.
    double stall = 0;   ///< The longest that the event loop did not turn.

    QJsonObject toJson() const;
};

/// The real window, worked with mouse events and actions, with a stopwatch on it.
class TimedWindow {
public:
    /// `prepare` runs before the window is made.
    explicit TimedWindow(const std::function<void(Workspace&)>& prepare);
    explicit TimedWindow(const Document& document);

    Workspace& workspace() { return *m_workspace; }
    Editor& editor() { return m_workspace->editor(); }
    QQuickWindow& window() const { return *m_window->window(); }
    const PlanCamera& camera() { return m_workspace->plan().context().camera; }
    /// From nothing to the first frame that shows the project.
    Wait start() const { return m_start; }

    /// Waits for any job that `act` starts, for `done`, and then for a frame.
    Wait time(const std::function<void()>& act, const std::function<bool()>& done = {});
    Wait timeAction(const QString& id);
    /// The median picture and the longest stall of `act(step)`.
    Wait timeSteps(int count, const std::function<void(int)>& act);
    /// Lets the checks and the other work that follows an edit end, so that they do not take a core from what is timed.
    void rest();

    QQuickItem& item(const QString& name) const;
    QPointF middleOf(const QString& name) const;
    QPointF onPlan(Vec2 point);

    void press(QPointF at, Qt::MouseButton button = Qt::LeftButton);
    void moveTo(QPointF at);
    void release();
    void wheel(QPointF at, double notches) const;

private:
    void send(QEvent::Type type, Qt::MouseButton button);

    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;
    Wait m_start;
    QPointF m_pointer;
    Qt::MouseButton m_held = Qt::NoButton;
};

} // namespace chicane
