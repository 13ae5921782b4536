#include "tests/bench/timed_window.h"

#include "app/problems/problem_watch.h"
#include "tests/bench/benchmarks.h"

#include <QEventLoop>

#include <ctime>

namespace chicane {
namespace {

QQuickItem* visibleItemNamed(QQuickItem* item, const QString& name)
{
    if (!item->isVisible() || item->objectName() == name)
        return item->isVisible() ? item : nullptr;
    for (QQuickItem* child : item->childItems()) {
        if (QQuickItem* found = visibleItemNamed(child, name))
            return found;
    }
    return nullptr;
}

} // namespace

QJsonObject Wait::toJson() const
{
    return {{"picture_ms", roundTo(picture, 0.1)}, {"stall_ms", roundTo(stall, 0.1)}};
}

TimedWindow::TimedWindow(const std::function<void(Workspace&)>& prepare)
{
    m_start = time([&] {
        m_workspace = std::make_unique<Workspace>();
        prepare(*m_workspace);
        m_window = std::make_unique<MainWindow>(*m_workspace);
        window().resize(1680, 1000);
        window().requestActivate();
    });
}

TimedWindow::TimedWindow(const Document& document)
    : TimedWindow([&](Workspace& workspace) { workspace.editor().reset(document); })
{
    rest();
}

Wait TimedWindow::time(const std::function<void()>& act, const std::function<bool()>& done)
{
    QElapsedTimer clock;
    clock.start();
    Wait wait;
    const auto beat = [&] {
        const double now = double(clock.nsecsElapsed()) / 1e6;
        wait.stall = std::max(wait.stall, now - std::exchange(wait.picture, now));
    };
    act();

    QEventLoop loop;
    bool finished = false;
    const auto look = [&] {
        ProjectFiles& files = *workspace().files();
        const bool busy = files.job()->running() || files.routeImport()->job()->running() ||
                          workspace().generator()->working() || !workspace().inspector()->isCurrent();
        if (!finished && !busy && (!done || done())) {
            finished = true;
            window().update();
        }
    };
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, &loop, beat);
    QObject::connect(&pulse, &QTimer::timeout, &loop, look);
    QObject::connect(&window(), &QQuickWindow::frameSwapped, &loop, [&] {
        if (finished)
            loop.quit();
    });
    pulse.start(1);
    look();
    loop.exec();
    beat();
    return wait;
}

Wait TimedWindow::timeAction(const QString& id)
{
    return time([&] { workspace().actions()->find(id)->trigger(); });
}

Wait TimedWindow::timeSteps(int count, const std::function<void(int)>& act)
{
    std::vector<double> pictures;
    double stall = 0;
    for (int step = 0; step < count; ++step) {
        const Wait wait = time([&] { act(step); });
        pictures.push_back(wait.picture);
        stall = std::max(stall, wait.stall);
    }
    return {medianOf(pictures), stall};
}

void TimedWindow::rest()
{
    constexpr std::chrono::milliseconds spell(250);
    constexpr std::clock_t busy = CLOCKS_PER_SEC / 40;
    for (int quietSpells = 0; quietSpells < 2;) {
        const std::clock_t before = std::clock();
        QEventLoop loop;
        QTimer::singleShot(spell, &loop, &QEventLoop::quit);
        loop.exec();
        const bool quiet = std::clock() - before < busy && ProblemWatch::of(workspace()).isCurrent();
        quietSpells = quiet ? quietSpells + 1 : 0;
    }
}

QQuickItem& TimedWindow::item(const QString& name) const
{
    QQuickItem* found = visibleItemNamed(window().contentItem(), name);
    if (!found)
        qFatal("no visible item is named \"%s\"", qPrintable(name));
    return *found;
}

QPointF TimedWindow::middleOf(const QString& name) const
{
    return item(name).mapToScene(item(name).boundingRect().center());
}

QPointF TimedWindow::onPlan(Vec2 point)
{
    const Vec2 pixel = camera().toScreen({point});
    return item("plan").mapToScene({pixel.x, pixel.y});
}

void TimedWindow::send(QEvent::Type type, Qt::MouseButton button)
{
    QMouseEvent event(type, m_pointer, window().mapToGlobal(m_pointer), button, m_held, {});
    QCoreApplication::sendEvent(&window(), &event);
}

void TimedWindow::press(QPointF at, Qt::MouseButton button)
{
    moveTo(at);
    send(QEvent::MouseButtonPress, m_held = button);
}

void TimedWindow::moveTo(QPointF at)
{
    m_pointer = at;
    send(QEvent::MouseMove, Qt::NoButton);
}

void TimedWindow::release()
{
    send(QEvent::MouseButtonRelease, std::exchange(m_held, Qt::NoButton));
}

void TimedWindow::wheel(QPointF at, double notches) const
{
    QWheelEvent event(at, window().mapToGlobal(at), {}, {0, int(notches * int(QWheelEvent::DefaultDeltasPerStep))},
                      Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&window(), &event);
}

} // namespace chicane
