#pragma once

#include "core/model/document.h"

#include <QQuickImageProvider>

namespace chicane {

/// Where QML finds a small picture of a type. It changes whenever the picture does.
QString thumbnailOf(const RoadType& type, const Document& document);
QString thumbnailOf(const ObjectType& type, const Document& document);
QString thumbnailOf(const Environment& environment, const Document& document);

/// Serves image://thumbnails/KIND/PATH/DETAILS, where PATH is an asset's, in hexadecimal. The details are for a "road"
/// its width in texture, for a "sprite" its poses, and for a "sky" its two colours.
class Thumbnails : public QQuickImageProvider {
public:
    Thumbnails() : QQuickImageProvider(Image, ForceAsynchronousImageLoading) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

} // namespace chicane
