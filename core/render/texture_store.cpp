#include "core/render/texture_store.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/model/span_kinds.h"

#include <QBuffer>
#include <QImageReader>

#include <set>

namespace chicane {
namespace {

constexpr int largestImageSide = 8192;

QSize drawnSvgSize(QSize natural)
{
    // A sprite is at most about a screen high; panoramas and atlases say by their size that they need more.
    const int longest = std::max(natural.width(), natural.height());
    const int wanted = longest >= 2048 ? std::min(longest, 4096) : std::clamp(longest * 3, 256, 1024);
    const QSize size = natural.scaled(wanted, wanted, Qt::KeepAspectRatio).expandedTo({1, 1});
    return {int(qNextPowerOfTwo(quint32(size.width() * 0.85))), int(qNextPowerOfTwo(quint32(size.height() * 0.85)))};
}

QImage placeholderImage()
{
    QImage image(16, 16, QImage::Format_RGB32);
    image.fill(0xff8b8f98);
    return image;
}

} // namespace

Result<QImage> loadImage(const Asset& asset, QSize box)
{
    const QString path = asset.isBundled() ? ":/assets/" + asset.path.sliced(Asset::bundledPrefix.size()) : asset.path;
    Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return failure(bytes.error());

    QBuffer buffer(&*bytes);
    QImageReader reader(&buffer);
    const QSize natural = reader.size();
    if (reader.format().startsWith("svg") && !natural.isEmpty())
        reader.setScaledSize(drawnSvgSize(natural));
    else if (std::max(natural.width(), natural.height()) > largestImageSide)
        return failure(aboutFile(path, {Text::tr("the image is larger than %1 pixels a side").arg(largestImageSide)}));

    if (!box.isEmpty())
        reader.setScaledSize(natural.scaled(box, Qt::KeepAspectRatio).expandedTo({1, 1}));

    QImage image = reader.read();
    if (image.isNull())
        return failure(aboutFile(path, {reader.errorString()}));
    // Drawn SVG has pixels that are not square; the resolution records by how much.
    const QSize shape = natural.isEmpty() ? image.size() : natural;
    image.setDotsPerMeterX(int(1e4 * image.width() / shape.width()));
    image.setDotsPerMeterY(int(1e4 * image.height() / shape.height()));
    return image;
}

TextureStore::Loaded TextureStore::load(const Key& key)
{
    const Result<QImage> loaded = key.path.isEmpty() ? placeholderImage() : loadImage({key.path});
    QImage image = loaded ? *loaded : placeholderImage();
    const double aspect =
        double(image.width()) * image.dotsPerMeterY() / (double(image.height()) * image.dotsPerMeterX());
    const QString problem = loaded ? QString() : loaded.error().message;
    if (key.use == Use::Atlas)
        return {nullptr, std::make_unique<Atlas>(image, key.widthInTexture), problem};
    if (key.use == Use::Panorama && !loaded)
        image.fill(Qt::transparent);

    const Wrap x = key.use == Use::Ground || key.use == Use::Panorama ? Wrap::Repeat : Wrap::Transparent;
    const Wrap y = key.use == Use::Sprite || key.use == Use::Panorama ? Wrap::Transparent : Wrap::Repeat;
    return {std::make_unique<Texture>(image, x, y, aspect), nullptr, problem};
}

const TextureStore::Loaded& TextureStore::get(const Key& key)
{
    const auto known = m_textures.find(key);
    return known != m_textures.end() ? known->second : keep(key, load(key));
}

const TextureStore::Loaded& TextureStore::keep(const Key& key, Loaded loaded)
{
    if (!loaded.problem.isEmpty() && !m_problems.contains(loaded.problem))
        m_problems.append(loaded.problem);
    return m_textures[key] = std::move(loaded);
}

void TextureStore::prepare(const Document& document)
{
    std::set<Key> needed{{playerCar().path, Use::Sprite}};
    for (const RoadType& type : document.all<RoadType>())
        needed.insert({atlasKey(type), {type.left.texture.path, Use::Verge}, {type.right.texture.path, Use::Verge}});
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
    for (const Stage& stage : document.all<Stage>())
        needAll(document.environment(stage.environment));

    std::erase_if(m_textures,
                  [&](const auto& entry) { return entry.first.use == Use::Atlas && !needed.contains(entry.first); });
    std::erase_if(needed, [&](const Key& key) { return m_textures.contains(key); });
    const std::vector<Key> keys(needed.begin(), needed.end());
    std::vector<Loaded> loaded(keys.size());
    parallelFor(int(keys.size()), [&](int i) { loaded[size_t(i)] = load(keys[size_t(i)]); });
    for (size_t i = 0; i < keys.size(); ++i)
        keep(keys[i], std::move(loaded[i]));
}

} // namespace chicane
