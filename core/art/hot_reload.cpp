#include "core/art/hot_reload.h"

namespace chicane {

HotReload::HotReload(TextureStore& textures, std::chrono::milliseconds patience)
    : m_textures(textures), m_patience(patience)
{
    connect(&m_watch, &FileWatch::aboutToLook, this, &HotReload::follow);
    connect(&m_watch, &FileWatch::changed, this, [this](const QString& path) {
        ++m_changes[path];
        read(path, false);
    });
}

void HotReload::follow()
{
    m_watch.follow(m_textures.files());
    if (std::exchange(m_problems, m_textures.problems()) != m_textures.problems())
        emit problemsChanged();
}

void HotReload::read(const QString& path, bool lastTry)
{
    if (m_beingRead.contains(path))
        return;
    m_beingRead.insert(path);
    m_readers.start([this, path, lastTry, change = m_changes[path]] {
        const Result<QImage> image = loadImage({path});
        QMetaObject::invokeMethod(this, [this, path, lastTry, change, image] {
            m_beingRead.remove(path);
            if (change == m_changes[path])
                take(path, image, lastTry);
            else
                read(path, false);
        });
    });
}

void HotReload::take(const QString& path, const Result<QImage>& image, bool lastTry)
{
    if (!m_textures.files().contains(path))
        return;
    if (!image && !lastTry) {
        QTimer::singleShot(m_patience, this, [this, path, change = m_changes[path]] {
            if (change == m_changes[path])
                read(path, true);
        });
        return;
    }
    const QImage before = m_textures.image({path});
    if (image)
        m_textures.replace(path, *image);
    else
        m_textures.replace(path, FileStamp::of(path).exists() ? before : QImage(), image.error().message);
    if (image || m_textures.image({path}).isNull() != before.isNull())
        emit reloaded(path, before);
    follow();
}

} // namespace chicane
