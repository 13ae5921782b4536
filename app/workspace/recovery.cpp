#include "app/workspace/recovery.h"

namespace chicane {
namespace {

constexpr std::chrono::milliseconds recoveryPause{500};
constexpr std::chrono::seconds recoveryRetry{5};

} // namespace

Recovery::Recovery()
{
    m_projectWriter.setMaxThreadCount(1);
    m_fileWriter.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (m_behind && !m_writing)
            writeNewest();
    });
}

Recovery::~Recovery()
{
    m_fileWriter.waitForDone();
    if (m_behind)
        writeNewest();
    m_projectWriter.waitForDone();
}

void Recovery::keep(std::optional<UnsavedProject> project)
{
    if (!project && !m_newest)
        return;
    m_newest = std::move(project);
    m_behind = true;
    // It is not restarted, or constant editing would put the write off for ever.
    if (!m_newest)
        writeNewest();
    else if (!m_pause.isActive())
        m_pause.start(recoveryPause);
}

void Recovery::writeNewest()
{
    m_behind = false;
    m_writing = true;
    m_projectWriter.start([this, folder = m_folder, project = m_newest] {
        Status status;
        if (project)
            status = folder->write(*project);
        else
            folder->removeProject();
        QMetaObject::invokeMethod(this, [this, status] { finished(status); });
    });
}

void Recovery::finished(const Status& status)
{
    m_writing = false;
    if (!std::exchange(m_failing, !status) && !status)
        emit failed(status.error().message);
    if (m_failing) {
        m_behind = true;
        m_pause.start(recoveryRetry);
    } else if (m_behind && !m_pause.isActive()) {
        writeNewest();
    }
}

void Recovery::keepFile(const QString& name, const Writer& write)
{
    m_fileWriter.start([this, write, file = QFileInfo(m_path + u'/' + name)] {
        if (!write) {
            QFile::remove(file.filePath());
            QDir().rmdir(file.path());
            return;
        }
        QDir().mkpath(file.path());
        if (const Status written = write(file.filePath()); !written)
            QMetaObject::invokeMethod(this, [this, written] { finished(written); });
    });
}

void Recovery::moveTo(std::shared_ptr<RecoveryFolder> folder)
{
    m_newest.reset();
    m_behind = false;
    m_fileWriter.waitForDone();
    m_projectWriter.waitForDone();
    // What cannot be deleted is offered again, which loses nothing.
    std::ignore = std::exchange(m_folder, std::move(folder))->removeAll();
    m_path = m_folder->path();
}

} // namespace chicane
