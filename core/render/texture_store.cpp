#include "core/render/texture_store.h"

#include "core/base/parallel.h"
#include "core/model/catalogue.h"
#include "core/model/span_kinds.h"

#include <QDir>

namespace chicane {
namespace {

constexpr Pixel placeholderGrey = 0xff8b8f98;

QImage plainImage(Pixel colour)
{
    QImage image(16, 16, QImage::Format_ARGB32);
    image.fill(colour);
    return image;
}

/// All others are made from these, and quickly. Left until first drawn, these would each hold up a frame of a drive.
void makeLargeLevels(const Texture& texture)
{
    const auto make = [&](int x, int y) {
        texture.level(std::min(x, texture.mostHalvingsX()), std::min(y, texture.mostHalvingsY()));
    };
    if (texture.wrapY() == Wrap::Repeat) {
        make(3, 3);
        make(4, 1);
        make(1, 4);
    } else if (texture.wrapX() != Wrap::Repeat) {
        // A sprite keeps its shape, so it is halved at most once more along the side on which its texels are denser.
        const bool denserAcross = texture.width() > texture.aspect() * texture.height();
        make(3, 3);
        make(denserAcross ? 3 : 2, denserAcross ? 2 : 3);
    }
}

} // namespace

TextureStore::Source TextureStore::read(const QString& path)
{
    if (path.isEmpty())
        return {plainImage(placeholderGrey)};
    // Stamped first, so that a save while it is being read shows as a change.
    const FileStamp stamp = FileStamp::of(path);
    const Result<QImage> image = loadImage({path});
    return {image.value_or(QImage()), image ? QString() : image.error().message, stamp};
}

TextureStore::Made TextureStore::make(const Key& key, const QImage& source)
{
    // A grey panorama would hide the sky.
    const QImage image = source.isNull() ? plainImage(key.use == Use::Panorama ? 0 : placeholderGrey) : source;
    if (key.use == Use::Atlas)
        return {nullptr, std::make_unique<Atlas>(image, key.widthInTexture, key.filtering)};

    const Wrap x = key.use == Use::Ground || key.use == Use::Panorama ? Wrap::Repeat : Wrap::Transparent;
    const Wrap y = key.use == Use::Sprite || key.use == Use::Panorama ? Wrap::Transparent : Wrap::Repeat;
    return {std::make_unique<Texture>(image, x, y, aspectOf(image), key.filtering), nullptr};
}

const TextureStore::Made& TextureStore::get(const Key& key)
{
    const auto known = m_made.find(key);
    return known != m_made.end() ? known->second : m_made[key] = make(key, image({key.path}));
}

QImage TextureStore::image(const Asset& asset)
{
    if (!m_sources.contains(asset.path))
        m_sources[asset.path] = read(asset.path);
    return m_sources[asset.path].image;
}

void TextureStore::replace(const QString& path, const QImage& image, const QString& problem)
{
    Source& source = m_sources[path];
    source.problem = problem;
    if (std::exchange(source.image, image).cacheKey() == image.cacheKey())
        return;
    for (auto& [key, made] : m_made) {
        if (key.path == path)
            made = made.atlas && !image.isNull() ? Made{nullptr, made.atlas->redrawn(image)} : make(key, image);
    }
}

QHash<QString, FileStamp> TextureStore::files() const
{
    QHash<QString, FileStamp> stamps;
    for (const auto& [path, source] : m_sources) {
        if (QDir::isAbsolutePath(path))
            stamps.insert(path, source.stamp);
    }
    return stamps;
}

QString TextureStore::problemWith(const Asset& asset) const
{
    const auto source = m_sources.find(asset.path);
    return source != m_sources.end() ? source->second.problem : QString();
}

QStringList TextureStore::problems() const
{
    QStringList all;
    for (const auto& [path, source] : m_sources) {
        if (!source.problem.isEmpty())
            all.append(source.problem);
    }
    return all;
}

std::set<TextureStore::Key> TextureStore::keysFor(const Document& document)
{
    std::set<Key> needed{{Asset::bundled(u"surfaces/glints.svg").path, Use::Panorama}};
    for (const RoadType& type : document.all<RoadType>())
        needed.insert({atlasKey(type), vergeKey(type.left.texture, type.filtering),
                       vergeKey(type.right.texture, type.filtering)});
    for (const ObjectType& type : document.all<ObjectType>()) {
        needed.insert({type.sprite.path, type.block ? Use::Ground : Use::Sprite});
        if (type.block)
            needed.insert({type.block->windows.path, Use::Ground});
        if (type.vehicle)
            needed.insert({type.vehicle->front.path, Use::Sprite});
    }
    for (const Span& span : document.all<Span>()) {
        needed.insert({{span.texture.path, span.kind == SpanKind::Barrier ? Use::Panorama : Use::Ground},
                       {span.trim.path, isWater(span.kind) ? Use::Verge : Use::Ground},
                       {span.portal.path, Use::Ground}});
    }
    if (const std::optional<ReferenceImage>& reference = document.settings().reference)
        needed.insert({reference->image.path, Use::Sprite});
    const auto needAll = [&](const Environment& around) {
        needed.insert({{around.ground.path, Use::Ground}, {around.moon.path, Use::Sprite}});
        for (const Backdrop& backdrop : around.backdrops)
            needed.insert({backdrop.image.path, Use::Panorama});
    };
    for (const Environment& around : document.all<Environment>())
        needAll(around);
    for (const Stage& stage : document.all<Stage>()) {
        needAll(document.environment(stage.environment));
        needed.insert({playerVehicle(document, stage.id).sprite.path, Use::Sprite});
    }
    return needed;
}

std::set<TextureStore::Key> TextureStore::missingFor(const Document& document) const
{
    std::set<Key> keys = keysFor(document);
    std::erase_if(keys, [&](const Key& key) { return m_made.contains(key); });
    return keys;
}

std::function<TextureStore(const Document&)> TextureStore::loader() const
{
    std::set<Key> known;
    for (const auto& [key, made] : m_made)
        known.insert(key);
    return [known](const Document& document) {
        std::set<Key> keys = keysFor(document);
        // Users' own images are left to the store that watches their files.
        std::erase_if(keys, [&](const Key& key) { return known.contains(key) || !Asset{key.path}.isBundled(); });
        TextureStore more;
        more.load(keys);
        return more;
    };
}

void TextureStore::absorb(TextureStore&& more)
{
    m_sources.merge(std::move(more.m_sources));
    m_made.merge(std::move(more.m_made));
}

void TextureStore::load(const std::set<Key>& keys)
{
    struct Load {
        QString path;
        std::vector<std::pair<Key, Made>> uses = {};
        std::optional<Source> source = {};
    };
    std::vector<Load> loads;
    QHash<QString, size_t> loadOf;
    for (const Key& key : keys) {
        if (!loadOf.contains(key.path)) {
            loadOf.insert(key.path, loads.size());
            loads.push_back({key.path});
        }
        loads[loadOf.value(key.path)].uses.emplace_back(key, Made());
    }

    parallelFor(int(loads.size()), [&](int i) {
        Load& job = loads[size_t(i)];
        const auto known = m_sources.find(job.path);
        const Source source = known != m_sources.end() ? known->second : read(job.path);
        for (auto& [key, made] : job.uses) {
            made = make(key, source.image);
            if (made.texture)
                makeLargeLevels(*made.texture);
        }
        // A bundled image never changes, so it can be read again in the rare case that it is wanted.
        if (!Asset{job.path}.isBundled() || !source.problem.isEmpty())
            job.source = source;
    });
    for (Load& job : loads) {
        if (job.source)
            m_sources[job.path] = *job.source;
        for (auto& [key, made] : job.uses)
            m_made[key] = std::move(made);
    }
}

void TextureStore::keepAtlasesOf(const QList<RoadType>& types)
{
    std::set<Key> kept;
    for (const RoadType& type : types)
        kept.insert(atlasKey(type));
    std::erase_if(m_made,
                  [&](const auto& entry) { return entry.first.use == Use::Atlas && !kept.contains(entry.first); });
}

} // namespace chicane
