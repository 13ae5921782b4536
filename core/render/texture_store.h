#pragma once

#include "core/base/result.h"
#include "core/model/document.h"
#include "core/render/texture.h"

#include <map>

namespace chicane {

/// Decodes an image to fit `box`. Without one, SVG is drawn at a size that suits the preview.
Result<QImage> loadImage(const Asset& asset, QSize box = {});

/// Loads the images that a document names and keeps them ready for drawing. Use from one thread.
///
/// An image that cannot be read becomes a plain placeholder and is listed in problems().
class TextureStore {
public:
    /// The straight of the type's atlas, cut out so that no other piece can bleed in, and turned so that x runs
    /// across the road from its left edge and y along it.
    const Texture& straight(const RoadType& type) { return get(straightKey(type)); }
    /// x runs outwards from the road's edge, y along it.
    const Texture& verge(const Asset& asset) { return get({asset.path, Use::Verge}); }
    const Texture& ground(const Asset& asset) { return get({asset.path, Use::Ground}); }
    const Texture& panorama(const Asset& asset) { return get({asset.path, Use::Panorama}); }
    const Texture& sprite(const Asset& asset) { return get({asset.path, Use::Sprite}); }

    /// Loads on all cores whatever the document needs and is not yet loaded, and drops cuts that it no longer uses.
    void prepare(const Document& document);

    const QStringList& problems() const { return m_problems; }

    static Asset playerCar() { return Asset::bundled(u"sprites/player-car.svg"); }

private:
    enum class Use { Straight, Verge, Ground, Panorama, Sprite };

    struct Key {
        QString path;
        Use use = Use::Sprite;
        double widthInTexture = 0;

        bool operator<(const Key& other) const
        {
            return std::tie(use, widthInTexture, path) < std::tie(other.use, other.widthInTexture, other.path);
        }
    };

    struct Loaded {
        std::unique_ptr<Texture> texture;
        QString problem;
    };

    static Key straightKey(const RoadType& type) { return {type.texture.path, Use::Straight, type.widthInTexture}; }
    static Loaded load(const Key& key);
    const Texture& get(const Key& key);
    const Texture& keep(const Key& key, Loaded loaded);

    std::map<Key, std::unique_ptr<Texture>> m_textures;
    QStringList m_problems;
};

} // namespace chicane
