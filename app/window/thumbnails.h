#pragma once

#include <QQuickImageProvider>

namespace chicane {

/// Serves image://thumbnails/KIND/PATH, where KIND is "sprite" or "road" and PATH is an asset's, in hexadecimal.
class Thumbnails : public QQuickImageProvider {
public:
    Thumbnails() : QQuickImageProvider(Image, ForceAsynchronousImageLoading) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

} // namespace chicane
