#pragma once

#include "core/base/progress.h"

#include <QThreadPool>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include <chrono>
#include <functional>
#include <optional>

namespace chicane {

/// Runs one piece of work at a time on another thread, and hands its result back on this one.
class BackgroundJob : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its user owns it")
    Q_PROPERTY(bool running READ running NOTIFY runningChanged)
    Q_PROPERTY(QString title READ title NOTIFY runningChanged)
    Q_PROPERTY(double done READ done NOTIFY doneChanged)

public:
    /// Work that ends within `patience` is waited for. A progress box then never flashes up, and no edit can slip in
    /// before one shows.
    explicit BackgroundJob(std::chrono::milliseconds patience);
    ~BackgroundJob() override;

    bool running() const { return m_running; }
    QString title() const { return m_title; }
    double done() const { return m_progress.done(); }

    /// Cancels what is running. `work(progress)` must own all that it reads, and change nothing: it may outlive its
    /// cancelling. `finish(result)` is called unless the job is cancelled.
    template <class Work, class Finish>
    void run(const QString& title, Work work, Finish finish)
    {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Progress>>>();
        start(
            title, [=](const Progress& progress) { result->emplace(work(progress)); }, [=] { finish(**result); });
    }

    /// Gives a function that blocks until the present work has ended and been finished, unless it has by then.
    std::function<void()> waiter();

    void cancel();
    /// Cancels at the user's wish, and says so.
    Q_INVOKABLE void abandon();

signals:
    void abandoned(const QString& message);
    void runningChanged();
    void doneChanged();

private:
    void start(const QString& title, const std::function<void(const Progress&)>& work, std::function<void()> finish);
    void deliver();
    void setRunning(bool running);

    std::chrono::milliseconds m_patience;
    QString m_title;
    Progress m_progress;
    std::function<void()> m_finish;
    bool m_running = false;
    QTimer m_ticker;
    QThreadPool m_workers;
};

} // namespace chicane
