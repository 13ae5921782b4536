#pragma once

#include "core/art/file_watch.h"
#include "core/render/texture_store.h"

#include <QThreadPool>

namespace chicane {

/// Keeps every image in a store as its file is now. Files are decoded on a thread of their own.
///
/// A file that is missing or unreadable is taken to be half saved, and its old picture stays. If it is still so after
/// a while it becomes one of the store's problems, and a missing one is then drawn as a placeholder.
class HotReload : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds usualPatience{3000};

    explicit HotReload(TextureStore& textures, std::chrono::milliseconds patience = usualPatience);

    /// Takes up the files that the store has loaded since. This also happens by itself, but less promptly.
    void follow();

signals:
    /// `before` is null if the file could not be read until now.
    void reloaded(const QString& path, const QImage& before);
    void problemsChanged();

private:
    void read(const QString& path, bool lastTry);
    void take(const QString& path, const Result<QImage>& image, bool lastTry);

    TextureStore& m_textures;
    std::chrono::milliseconds m_patience;
    QStringList m_problems;
    QHash<QString, int> m_changes; ///< How often each file has changed, which tells a reading that is out of date.
    QSet<QString> m_beingRead;
    FileWatch m_watch;
    QThreadPool m_readers; ///< Last, so that its work is over before the rest goes.
};

} // namespace chicane
