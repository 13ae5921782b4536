#include "core/formats/games/glb_file.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/formats/pictures.h"

#include <QColor>

#include <sstream>

namespace chicane {
namespace {

/// glTF's colour factors are linear, and ours are sRGB.
double linearOf(int channel)
{
    const double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
}

/// Cutting out needs no sorting, so only what is largely see-through, such as wheel tracks, is blended.
std::string alphaModeOf(const Texture& texture)
{
    const MipLevel& full = texture.level(0, 0);
    const auto count = [&](int leastAlpha) {
        qsizetype found = 0;
        for (int y = 0; y < full.height(); ++y)
            found += std::count_if(full.row(y), full.row(y) + full.width(),
                                   [&](Pixel pixel) { return qAlpha(pixel) >= leastAlpha; });
        return found;
    };
    if (count(255) == qsizetype(full.width()) * full.height())
        return "OPAQUE";
    return 2 * count(224) < count(32) ? "BLEND" : "MASK";
}

/// Engines filter straight alpha, so the black of clear pixels would show as a fringe.
QImage withoutDarkFringe(const Texture& texture)
{
    const QRgb usual = qUnpremultiply(texture.mean()) & RGB_MASK;
    QImage image = texture.toImage().convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::replace_if(
            row, row + image.width(), [](QRgb pixel) { return qAlpha(pixel) == 0; }, usual);
    }
    return image;
}

int wrapOf(Wrap wrap)
{
    return wrap == Wrap::Repeat ? TINYGLTF_TEXTURE_WRAP_REPEAT : TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
}

template <class Item>
int appendTo(std::vector<Item>& list, Item item)
{
    list.push_back(std::move(item));
    return int(list.size()) - 1;
}

void setExtent(tinygltf::Accessor& accessor, const std::vector<QVector3D>& positions)
{
    for (int axis = 0; axis < 3; ++axis) {
        const auto [least, most] = std::minmax_element(positions.begin(), positions.end(),
                                                       [&](QVector3D a, QVector3D b) { return a[axis] < b[axis]; });
        accessor.minValues.push_back((*least)[axis]);
        accessor.maxValues.push_back((*most)[axis]);
    }
}

} // namespace

GlbFile::GlbFile(const QString& credit)
{
    m_model.asset.version = "2.0";
    m_model.asset.generator = "Chicane";
    m_model.asset.copyright = credit.toStdString();
    m_model.scenes.emplace_back();
    m_model.defaultScene = 0;
}

int GlbFile::addView(QByteArrayView bytes, int target)
{
    m_model.buffers.resize(1);
    std::vector<unsigned char>& data = m_model.buffers.front().data;
    data.resize((data.size() + 3) / 4 * 4);
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = size_t(bytes.size());
    view.target = target;
    data.insert(data.end(), bytes.begin(), bytes.end());
    return appendTo(m_model.bufferViews, view);
}

template <class Element>
int GlbFile::addAccessor(const std::vector<Element>& elements, int type)
{
    constexpr bool indices = std::is_integral_v<Element>;
    tinygltf::Accessor accessor;
    accessor.bufferView =
        addView({reinterpret_cast<const char*>(elements.data()), qsizetype(elements.size() * sizeof(Element))},
                indices ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
    accessor.componentType = indices ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.type = type;
    accessor.count = elements.size();
    return appendTo(m_model.accessors, accessor);
}

int GlbFile::texture(const Texture& source, const QString& name)
{
    if (const auto known = m_textures.find(&source); known != m_textures.end())
        return known->second;
    tinygltf::Image image;
    image.name = name.toStdString();
    image.mimeType = "image/png";
    image.bufferView = addView(pngOf(withoutDarkFringe(source)), 0);
    tinygltf::Sampler sampler;
    sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
    sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
    sampler.wrapS = wrapOf(source.wrapX());
    sampler.wrapT = wrapOf(source.wrapY());
    tinygltf::Texture made;
    made.source = appendTo(m_model.images, image);
    made.sampler = appendTo(m_model.samplers, sampler);
    return m_textures[&source] = appendTo(m_model.textures, made);
}

int GlbFile::material(Surface surface, const QString& name)
{
    if (const auto known = m_materials.find(surface); known != m_materials.end())
        return known->second;
    tinygltf::Material made;
    made.name = name.toStdString();
    made.doubleSided = true;
    tinygltf::PbrMetallicRoughness& look = made.pbrMetallicRoughness;
    look.metallicFactor = 0;
    look.baseColorFactor = {linearOf(qRed(surface.colour)), linearOf(qGreen(surface.colour)),
                            linearOf(qBlue(surface.colour)), 1};
    if (surface.texture) {
        look.baseColorTexture.index = texture(*surface.texture, name);
        made.alphaMode = alphaModeOf(*surface.texture);
    }
    return m_materials[surface] = appendTo(m_model.materials, made);
}

int GlbFile::addMesh(const QString& name, const std::vector<Part>& parts)
{
    tinygltf::Mesh made;
    made.name = name.toStdString();
    for (const auto& [material, mesh] : parts) {
        if (mesh.empty())
            continue;
        tinygltf::Primitive& primitive = made.primitives.emplace_back();
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.material = material;
        primitive.indices = addAccessor(mesh.indices(), TINYGLTF_TYPE_SCALAR);
        primitive.attributes["POSITION"] = addAccessor(mesh.positions(), TINYGLTF_TYPE_VEC3);
        setExtent(m_model.accessors.back(), mesh.positions());
        primitive.attributes["NORMAL"] = addAccessor(mesh.normals(), TINYGLTF_TYPE_VEC3);
        if (m_model.materials[size_t(material)].pbrMetallicRoughness.baseColorTexture.index >= 0)
            primitive.attributes["TEXCOORD_0"] = addAccessor(mesh.uvs(), TINYGLTF_TYPE_VEC2);
    }
    return made.primitives.empty() ? -1 : appendTo(m_model.meshes, std::move(made));
}

int GlbFile::addNode(tinygltf::Node node)
{
    return appendTo(m_model.nodes, std::move(node));
}

void GlbFile::addGroup(const QString& name, std::vector<int> children)
{
    if (children.empty())
        return;
    tinygltf::Node group;
    group.name = name.toStdString();
    group.children = std::move(children);
    m_model.scenes.front().nodes.push_back(addNode(std::move(group)));
}

Result<QByteArray> GlbFile::finish(const QString& sceneName, tinygltf::Value extras)
{
    // The format's lengths have 32 bits, and many readers take them as signed.
    constexpr size_t mostBytes = size_t(1) << 31;
    m_model.scenes.front().name = sceneName.toStdString();
    m_model.scenes.front().extras = std::move(extras);
    tinygltf::TinyGLTF writer;
    // The images are in the buffer already.
    writer.SetImageWriter(nullptr, nullptr);
    std::ostringstream stream;
    if (!writer.WriteGltfSceneToStream(&m_model, stream, false, true) || stream.view().size() >= mostBytes)
        return failure(Text::tr("the scene is too large for a glTF file, which holds 2 GiB"));
    return QByteArray(stream.view().data(), qsizetype(stream.view().size()));
}

tinygltf::Node nodeAt(const QString& name, const Vec3& place, double heading)
{
    tinygltf::Node node;
    node.name = name.toStdString();
    node.translation = {place.at.x, place.z, -place.at.y};
    if (heading != 0)
        node.rotation = {0, -std::sin(heading / 2), 0, std::cos(heading / 2)};
    return node;
}

tinygltf::Value extraOf(const QString& text)
{
    return text.isEmpty() ? tinygltf::Value() : tinygltf::Value(text.toStdString());
}

tinygltf::Value extraOf(const Properties& properties)
{
    const Overloaded typed{[](const QString& text) { return tinygltf::Value(text.toStdString()); },
                           [](auto plain) { return tinygltf::Value(plain); }};
    tinygltf::Value::Object object;
    for (const auto& [name, value] : properties.asKeyValueRange())
        object.emplace(name.toStdString(), std::visit(typed, value));
    return object.empty() ? tinygltf::Value() : tinygltf::Value(std::move(object));
}

} // namespace chicane
