#pragma once

#include "core/images/file_stamp.h"
#include "core/images/loading.h"
#include "core/model/document.h"
#include "core/render/atlas.h"

#include <functional>
#include <map>

namespace chicane {

/// Loads the images that a document names and keeps them ready for drawing. Use from one thread.
///
/// An image that cannot be read becomes a plain placeholder and is listed in problems().
class TextureStore {
public:
    const Atlas& atlas(const RoadType& type) { return *get(atlasKey(type)).atlas; }
    /// x runs outwards from the road's edge, y along it.
    const Texture& verge(const Asset& asset, Filtering filtering = Filtering::Smooth)
    {
        return *get(vergeKey(asset, filtering)).texture;
    }
    const Texture& ground(const Asset& asset) { return *get({asset.path, Use::Ground}).texture; }
    const Texture& facade(const Asset& asset) { return ground(asset); }
    const Texture& panorama(const Asset& asset) { return *get({asset.path, Use::Panorama}).texture; }
    const Texture& sprite(const Asset& asset) { return *get({asset.path, Use::Sprite}).texture; }

    /// As it was decoded; null if it could not be.
    QImage image(const Asset& asset);

    /// Loads on all cores whatever the document needs and is not yet loaded.
    void prepare(const Document& document) { load(missingFor(document)); }
    bool isReadyFor(const Document& document) const { return missingFor(document).empty(); }

    /// For another thread, to load what a document needs and this store now lacks. Give its result to absorb().
    std::function<TextureStore(const Document&)> loader() const;
    void absorb(TextureStore&& more);

    // These two end the life of textures, so no draw list may be waiting to be drawn.

    /// Gives a path, which need not be a file's, another image. A null one is drawn as the placeholder.
    void replace(const QString& path, const QImage& image, const QString& problem = {});
    /// Drops the pieces that were cut for any other types.
    void keepAtlasesOf(const QList<RoadType>& types);

    /// All that have been asked for, but for the bundled ones, as they were when first read.
    QHash<QString, FileStamp> files() const;
    QString problemWith(const Asset& asset) const;
    QStringList problems() const;

private:
    enum class Use { Atlas, Verge, Ground, Panorama, Sprite };

    struct Key {
        QString path;
        Use use = Use::Sprite;
        Filtering filtering = Filtering::Smooth;
        double widthInTexture = 0;

        bool operator<(const Key& other) const
        {
            return std::tie(use, filtering, widthInTexture, path) <
                   std::tie(other.use, other.filtering, other.widthInTexture, other.path);
        }
    };

    struct Source {
        QImage image;
        QString problem = {};
        FileStamp stamp = {};
    };

    struct Made {
        std::unique_ptr<Texture> texture;
        std::unique_ptr<Atlas> atlas;
    };

    static Key atlasKey(const RoadType& type)
    {
        return {type.texture.path, Use::Atlas, type.filtering, type.widthInTexture};
    }
    static Key vergeKey(const Asset& asset, Filtering filtering) { return {asset.path, Use::Verge, filtering}; }
    static std::set<Key> keysFor(const Document& document);
    std::set<Key> missingFor(const Document& document) const;
    void load(const std::set<Key>& keys);
    static Source read(const QString& path);
    static Made make(const Key& key, const QImage& source);
    const Made& get(const Key& key);

    std::map<QString, Source> m_sources;
    std::map<Key, Made> m_made;
};

} // namespace chicane
