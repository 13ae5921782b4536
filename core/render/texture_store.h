#pragma once

#include "core/base/result.h"
#include "core/model/document.h"
#include "core/render/atlas.h"

#include <map>

namespace chicane {

/// Decodes an image to fit `box`. Without one, SVG is drawn at a size that suits the preview.
Result<QImage> loadImage(const Asset& asset, QSize box = {});

/// Loads the images that a document names and keeps them ready for drawing. Use from one thread.
///
/// An image that cannot be read becomes a plain placeholder and is listed in problems().
class TextureStore {
public:
    const Atlas& atlas(const RoadType& type) { return *get(atlasKey(type)).atlas; }
    /// x runs outwards from the road's edge, y along it.
    const Texture& verge(const Asset& asset) { return *get({asset.path, Use::Verge}).texture; }
    const Texture& ground(const Asset& asset) { return *get({asset.path, Use::Ground}).texture; }
    const Texture& facade(const Asset& asset) { return ground(asset); }
    const Texture& panorama(const Asset& asset) { return *get({asset.path, Use::Panorama}).texture; }
    const Texture& sprite(const Asset& asset) { return *get({asset.path, Use::Sprite}).texture; }

    /// Loads on all cores whatever the document needs and is not yet loaded, and drops cuts that it no longer uses.
    void prepare(const Document& document);

    const QStringList& problems() const { return m_problems; }

    static Asset playerCar() { return Asset::bundled(u"sprites/player-car.svg"); }

private:
    enum class Use { Atlas, Verge, Ground, Panorama, Sprite };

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
        std::unique_ptr<Atlas> atlas;
        QString problem;
    };

    static Key atlasKey(const RoadType& type) { return {type.texture.path, Use::Atlas, type.widthInTexture}; }
    static Loaded load(const Key& key);
    const Loaded& get(const Key& key);
    const Loaded& keep(const Key& key, Loaded loaded);

    std::map<Key, Loaded> m_textures;
    QStringList m_problems;
};

} // namespace chicane
