#pragma once

#include <QQuickImageProvider>

namespace chicane {

/// Draws the welcome page's pictures as the editor would. Serves image://stages/NAME for a sample, and
/// image://stages/highway and image://stages/circuit for the recipes.
class StagePictures : public QQuickImageProvider {
public:
    StagePictures() : QQuickImageProvider(Image, ForceAsynchronousImageLoading) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

} // namespace chicane
