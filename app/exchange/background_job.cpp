#include "app/exchange/background_job.h"

#include <QSemaphore>

namespace chicane {

BackgroundJob::BackgroundJob(std::chrono::milliseconds patience) : m_patience(patience)
{
    m_ticker.setInterval(50);
    connect(&m_ticker, &QTimer::timeout, this, &BackgroundJob::doneChanged);
}

BackgroundJob::~BackgroundJob()
{
    m_progress.cancel();
    m_workers.waitForDone();
}

void BackgroundJob::start(const QString& title, const std::function<void(const Progress&)>& work,
                          std::function<void()> finish)
{
    m_progress.cancel();
    m_progress = {};
    m_title = title;
    m_finish = std::move(finish);

    const auto ended = std::make_shared<QSemaphore>();
    m_workers.start([this, work, ended, progress = m_progress] {
        if (!progress.cancelled())
            work(progress);
        ended->release();
        QMetaObject::invokeMethod(this, [this, progress] {
            if (!progress.cancelled())
                deliver();
        });
    });
    if (ended->tryAcquire(1, int(m_patience.count())))
        deliver();
    else
        setRunning(true);
}

std::function<void()> BackgroundJob::waiter()
{
    return [this, progress = m_progress] {
        if (!progress.cancelled()) {
            m_workers.waitForDone();
            deliver();
        }
    };
}

void BackgroundJob::deliver()
{
    const std::function<void()> finish = std::exchange(m_finish, {});
    cancel();
    finish();
}

void BackgroundJob::cancel()
{
    m_progress.cancel();
    m_finish = {};
    setRunning(false);
}

void BackgroundJob::abandon()
{
    if (!m_running)
        return;
    cancel();
    emit abandoned(tr("Cancelled: %1").arg(m_title));
}

void BackgroundJob::setRunning(bool running)
{
    m_running = running;
    if (running)
        m_ticker.start();
    else
        m_ticker.stop();
    emit doneChanged();
    emit runningChanged();
}

} // namespace chicane
