#include "core/art/file_watch.h"

#include "core/base/files.h"

#include <QFileInfo>

namespace chicane {

FileWatch::FileWatch()
{
    m_settle.setSingleShot(true);
    m_settle.setTimerType(Qt::PreciseTimer);
    m_settle.setInterval(settling);
    connect(&m_settle, &QTimer::timeout, this, &FileWatch::look);
    connect(&m_notices, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        m_written.insert(path);
        m_settle.start();
    });
    // A busy folder must not put the look off for ever.
    connect(&m_notices, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settle.isActive())
            m_settle.start();
    });
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (!m_settle.isActive())
            look();
    });
    m_poll.start(std::chrono::milliseconds(500));
}

void FileWatch::follow(const QHash<QString, FileStamp>& files)
{
    m_stamps.removeIf([&](const auto& entry) { return !files.contains(entry.key()); });
    for (const auto& [path, stamp] : files.asKeyValueRange()) {
        if (!m_stamps.contains(path))
            m_stamps.insert(path, stamp);
    }
    listenTo(m_stamps.keys());
    // Even with nothing to watch it looks once more, as the next frame may read a file.
    if (!m_poll.isActive())
        m_poll.start();
}

void FileWatch::listenTo(const QStringList& paths)
{
    QSet<QString> wanted;
    for (const QString& path : paths) {
        const QFileInfo file(fileOnDisk(path));
        wanted << file.filePath() << file.path();
    }
    for (const QString& heard : m_notices.files() + m_notices.directories()) {
        if (!wanted.remove(heard))
            m_notices.removePath(heard);
    }
    for (const QString& path : std::as_const(wanted)) {
        if (QFileInfo(path).isReadable())
            m_notices.addPath(path);
    }
}

void FileWatch::look()
{
    emit aboutToLook();
    if (m_stamps.isEmpty())
        m_poll.stop();
    // The system stops listening to a file that is replaced.
    listenTo(m_stamps.keys());
    const QSet<QString> written = std::exchange(m_written, {});
    QStringList changes;
    for (auto [path, stamp] : m_stamps.asKeyValueRange()) {
        const FileStamp now = FileStamp::of(path);
        if (std::exchange(stamp, now) != now || written.contains(path))
            changes.append(path);
    }
    for (const QString& path : std::as_const(changes))
        emit changed(path);
}

} // namespace chicane
