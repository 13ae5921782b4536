#pragma once

#include "core/images/file_stamp.h"

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace chicane {

/// Tells when files change, whether they are written in place, renamed over, or deleted and made again.
///
/// The system's notices make it quick. It also looks twice a second, for network drives, which send none, and for
/// folders that come back.
class FileWatch : public QObject {
    Q_OBJECT

public:
    /// How long a file must be left alone before its change is told.
    static constexpr std::chrono::milliseconds settling{15};

    FileWatch();

    /// Watches just these. The stamps are those of the versions that were read, and count only for new paths.
    void follow(const QHash<QString, FileStamp>& files);

signals:
    void changed(const QString& path);
    /// A chance to call follow().
    void aboutToLook();

private:
    void look();
    void listenTo(const QStringList& paths);

    QHash<QString, FileStamp> m_stamps;
    QSet<QString> m_written; ///< Two saves in a row can have one stamp.
    QFileSystemWatcher m_notices;
    QTimer m_settle;
    QTimer m_poll;
};

} // namespace chicane
