#include "core/images/loading.h"

#include "core/base/files.h"

namespace chicane {

QString pathOf(const Asset& asset)
{
    return asset.isBundled() ? ":/assets/" + asset.path.sliced(Asset::bundledPrefix.size()) : asset.path;
}

Result<QImage> loadImage(const Asset& asset, QSize box)
{
    const QString path = pathOf(asset);
    return readFile(path).and_then([&](const QByteArray& bytes) {
        return decodeImage(bytes, box).map_error([&](const Error& error) { return aboutFile(path, error); });
    });
}

} // namespace chicane
