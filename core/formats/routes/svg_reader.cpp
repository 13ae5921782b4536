#include "core/formats/routes/line_readers.h"
#include "core/formats/routes/xml_errors.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QSvgRenderer>

#include <set>

// Qt draws the picture onto a device that keeps the paths, with every transform and style applied.

namespace chicane {
namespace {

constexpr int deepestSvgNesting = 200;

/// Adds up how much a picture draws once each <use> is replaced by what it names.
class DrawnSize {
public:
    void open(const QXmlStreamAttributes& attributes)
    {
        constexpr double perElement = 100;
        Element element{perElement, {}, {}, {}};
        for (const QXmlStreamAttribute& attribute : attributes) {
            element.own += double(attribute.value().size());
            if (attribute.name() == u"href")
                element.uses = attribute.value().trimmed().mid(1).toString();
            else if (attribute.name() == u"id" && !attribute.value().isEmpty())
                m_named.insert(attribute.value().toString(), m_elements.size());
        }
        if (!m_open.empty())
            m_elements[m_open.back()].children.push_back(m_elements.size());
        m_open.push_back(m_elements.size());
        m_elements.push_back(element);
    }

    void close() { m_open.pop_back(); }

    /// In characters. Infinite if something uses itself.
    double total() { return m_elements.empty() ? 0 : sizeOf(0, 0); }

private:
    struct Element {
        double own = 0;
        QString uses;
        std::vector<size_t> children;
        std::optional<double> whole;
    };

    double sizeOf(size_t index, int depth)
    {
        Element& element = m_elements[index];
        if (element.whole)
            return *element.whole;
        element.whole = std::numeric_limits<double>::infinity();
        if (depth > 2 * deepestSvgNesting)
            return *element.whole;
        double size = element.own;
        for (const size_t child : element.children)
            size += sizeOf(child, depth + 1);
        for (auto [named, end] = m_named.equal_range(element.uses); named != end && size < *element.whole; ++named)
            size += sizeOf(*named, depth + 1);
        return *(element.whole = size);
    }

    std::vector<Element> m_elements;
    std::vector<size_t> m_open;
    QMultiHash<QString, size_t> m_named;
};

/// The picture without what holds no road and could load fonts or other files. Unlike Qt Svg, this names any fault.
Result<QByteArray> shapesOnly(const QByteArray& bytes)
{
    constexpr double mostDrawn = 2e8;
    DrawnSize drawn;
    static const QStringList leftOut{"text",     "textArea", "flowRoot", "image",   "font",  "metadata",
                                     "clipPath", "mask",     "marker",   "pattern", "symbol"};
    QXmlStreamReader xml(bytes);
    QByteArray kept;
    QXmlStreamWriter writer(&kept);
    for (int depth = 0; !xml.atEnd();) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::StartElement && depth == 0 && xml.name() != u"svg") {
            xml.raiseError(Text::tr("this is not SVG: it begins with the element %1").arg(quoted(xml.name())));
        } else if (token == QXmlStreamReader::StartElement && leftOut.contains(xml.name())) {
            xml.skipCurrentElement();
        } else if (token == QXmlStreamReader::StartElement) {
            if (++depth > deepestSvgNesting)
                xml.raiseError(Text::tr("elements nest more than %1 deep").arg(deepestSvgNesting));
            drawn.open(xml.attributes());
            writer.writeStartElement(xml.name().toString());
            // Qt Svg knows links only by this prefix.
            for (const QXmlStreamAttribute& attribute : xml.attributes())
                writer.writeAttribute(attribute.name() == u"href" ? "xlink:href" : attribute.qualifiedName().toString(),
                                      attribute.value().toString());
        } else if (token == QXmlStreamReader::EndElement) {
            --depth;
            drawn.close();
            writer.writeEndElement();
        } else if (token == QXmlStreamReader::Characters) {
            writer.writeCharacters(xml.text().toString());
        }
    }
    if (xml.hasError())
        return failure(errorOf(xml));
    if (drawn.total() > mostDrawn)
        return failure(Text::tr("it repeats its shapes too often to be a drawing of a road"));
    return kept;
}

class PathCollector : public QPaintEngine {
public:
    QList<QPainterPath> stroked;
    QList<QPainterPath> filled;

    PathCollector() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    /// Plain rectangles are backgrounds and frames.
    void drawRects(const QRectF*, int) override {}
    void drawRects(const QRect*, int) override {}

    void drawPath(const QPainterPath& path) override
    {
        if (painter()->pen().style() != Qt::NoPen && painter()->pen().brush().style() != Qt::NoBrush)
            stroked.append(painter()->transform().map(path));
        else
            filled.append(painter()->transform().map(path));
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        drawPath(path);
    }
};

class PathDevice : public QPaintDevice {
public:
    mutable PathCollector collector;

    QPaintEngine* paintEngine() const override { return &collector; }

protected:
    int metric(PaintDeviceMetric which) const override
    {
        constexpr int dotsPerInch = 96;
        if (which == PdmDevicePixelRatioScaled)
            return int(devicePixelRatioFScale());
        return which == PdmDevicePixelRatio ? 1 : dotsPerInch;
    }
};

/// Points along the path, with y turned north. Curves are followed to within a 20,000th of its size.
std::vector<SourceLine> linesAlong(const QPainterPath& path)
{
    const QRectF box = path.controlPointRect();
    const double zoom = 10'000 / std::max({box.width(), box.height(), 1e-9});
    std::vector<SourceLine> lines;
    for (const QPolygonF& polygon : path.toSubpathPolygons(QTransform::fromScale(zoom, zoom))) {
        SourceLine& line = lines.emplace_back();
        for (const QPointF point : polygon)
            line.points.push_back({Vec2{point.x(), -point.y()} / zoom});
    }
    return lines;
}

} // namespace

Result<SourceLines> readSvgPaths(const ImportSource& source)
{
    const Result<QByteArray> shapes = shapesOnly(source.bytes);
    if (!shapes)
        return failure(shapes.error());
    QSvgRenderer renderer(*shapes);
    PathDevice device;
    {
        QPainter painter(&device);
        renderer.render(&painter, renderer.viewBoxF());
    }

    SourceLines read{.exact = true};
    const PathCollector& paths = device.collector;
    // A road is often drawn several times over, for its edges and its markings.
    std::set<size_t> seen;
    size_t pointCount = 0;
    for (const QPainterPath& path : paths.stroked.isEmpty() ? paths.filled : paths.stroked) {
        for (SourceLine& line : linesAlong(path)) {
            size_t hash = 0;
            for (const SourcePoint& point : line.points)
                hash = qHashMulti(hash, point.position.x, point.position.y);
            if ((pointCount += line.points.size()) > SourceLines::mostPoints)
                return failure(Text::tr("there are more than %1 points").arg(SourceLines::mostPoints));
            if (seen.insert(hash).second)
                read.lines.push_back(std::move(line));
        }
    }
    if (read.lines.empty())
        return failure(Text::tr("there is no path to make a road of"));
    return read;
}

} // namespace chicane
