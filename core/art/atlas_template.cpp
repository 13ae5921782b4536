#include "core/art/atlas_template.h"

#include "core/art/atlas_regions.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/pictures.h"
#include "core/images/decoding.h"

#include <QPolygonF>
#include <QXmlStreamWriter>

namespace chicane {
namespace {

/// The drawing's own units, whatever its size in pixels.
constexpr double templateUnits = 1000;

QPolygonF inTemplateUnits(const Outline& outline)
{
    QPolygonF polygon;
    for (const Vec2 point : outline)
        polygon.append(QPointF(point.x, point.y) * templateUnits);
    return polygon;
}

class TemplateWriter {
public:
    TemplateWriter(const RoadType& type, QByteArray& out)
        : m_type(type), m_regions(regionsInUse(type.widthInTexture)), m_xml(&out)
    {
        m_xml.setAutoFormatting(true);
    }

    void write(int side)
    {
        m_xml.writeStartDocument();
        open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"width", QString::number(side)},
                     {"height", QString::number(side)},
                     {"viewBox", QStringLiteral("0 0 %1 %1").arg(templateUnits)}});
        layer({{"id", "surface"}, {"fill", "#8b9099"}}, &TemplateWriter::addSurface);
        layer({{"id", "lanes"}, {"fill", "none"}, {"stroke", "#ffffff"}, {"stroke-dasharray", "6 4"}},
              &TemplateWriter::addLanes);
        layer({{"id", "joints"}, {"fill", "none"}, {"stroke", "#f0641e"}, {"stroke-width", "1.5"}},
              &TemplateWriter::addJoints);
        layer({{"id", "outlines"}, {"fill", "none"}, {"stroke", "#1f7ae0"}}, &TemplateWriter::addOutline);
        layer({{"id", "labels"},
               {"fill", "#15181d"},
               {"font-family", "sans-serif"},
               {"font-size", "15"},
               {"text-anchor", "middle"}},
              &TemplateWriter::addLabel);
        m_xml.writeEndDocument();
    }

private:
    using Attributes = std::initializer_list<std::pair<QString, QString>>;

    void open(const QString& element, Attributes attributes)
    {
        m_xml.writeStartElement(element);
        for (const auto& [name, value] : attributes)
            m_xml.writeAttribute(name, value);
    }

    void layer(Attributes style, void (TemplateWriter::*add)(const AtlasRegion&))
    {
        open("g", style);
        for (const AtlasRegion& region : m_regions)
            (this->*add)(region);
        m_xml.writeEndElement();
    }

    /// The atlas repeats, so what passes its top comes in again at the bottom.
    void shape(const QString& element, const QPolygonF& polygon)
    {
        QStringList points;
        for (const QPointF point : polygon)
            points.append(roundedNumber(point.x(), 3) + u',' + roundedNumber(point.y(), 3));
        open(element, {{"points", points.join(u' ')}});
        m_xml.writeEndElement();
        if (polygon.boundingRect().top() < 0)
            shape(element, polygon.translated(0, templateUnits));
    }

    void addSurface(const AtlasRegion& region)
    {
        for (const Outline& part : region.surface)
            shape("polygon", inTemplateUnits(part));
    }

    /// The whole length of the straight, and a stub at each joint to line up with.
    void addLanes(const AtlasRegion& region)
    {
        const qsizetype lanes = std::max<qsizetype>(m_type.lanes.size(), 2);
        for (qsizetype line = 1; line < lanes; ++line) {
            const double share = double(line) / double(lanes);
            const Outline& box = region.outline;
            if (region.part == AtlasPart::Straight)
                shape("polyline", inTemplateUnits({mix(box[0], box[3], share), mix(box[1], box[2], share)}));
            for (const Joint& joint : region.joints) {
                const Vec2 start = joint.at(2 * share - 1);
                shape("polyline", inTemplateUnits({start, start + joint.inward * 0.1}));
            }
        }
    }

    void addJoints(const AtlasRegion& region)
    {
        for (const Joint& joint : region.joints)
            shape("polyline", inTemplateUnits({joint.at(joint.clear.min), joint.at(joint.clear.max)}));
    }

    void addOutline(const AtlasRegion& region) { shape("polygon", inTemplateUnits(region.outline)); }

    void addLabel(const AtlasRegion& region)
    {
        const Bounds bounds = boundsOf(region.outline);
        const bool holdsThePatch = region.part == AtlasPart::X;
        const Vec2 at = (bounds.centre() - Vec2{0, holdsThePatch ? 0.075 : 0.012}) * templateUnits;
        open("text", {{"x", roundedNumber(at.x, 1)}, {"y", roundedNumber(at.y, 1)}});
        m_xml.writeCharacters(region.part != AtlasPart::Straight
                                  ? QString(englishNameOf(region.part))
                                  : QStringLiteral("Straight: %1 m wide, repeats every %2 m (RoadWidthInTexture %3)")
                                        .arg(roundedNumber(m_type.drawnWidth(), 2),
                                             roundedNumber(m_type.repeatLength(), 2),
                                             roundedNumber(m_type.widthInTexture, 3)));
        m_xml.writeEndElement();
    }

    const RoadType& m_type;
    std::vector<AtlasRegion> m_regions;
    QXmlStreamWriter m_xml;
};

} // namespace

QByteArray templateSvg(const RoadType& type, int side)
{
    QByteArray svg;
    TemplateWriter(type, svg).write(side);
    return svg;
}

Status saveTemplate(const RoadType& type, int side, const QString& path)
{
    const QByteArray svg = templateSvg(type, side);
    if (path.endsWith(u".svg", Qt::CaseInsensitive))
        return writeFile(path, svg);
    return decodeImage(svg, {side, side}).and_then([&](const QImage& image) { return savePng(image, path); });
}

} // namespace chicane
