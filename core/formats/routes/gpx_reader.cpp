#include "core/formats/routes/earth.h"
#include "core/formats/routes/line_readers.h"
#include "core/formats/routes/xml_errors.h"

namespace chicane {
namespace {

class GpxReader {
public:
    explicit GpxReader(const ImportSource& source) : m_source(source), m_xml(source.bytes)
    {
        // Many devices use a prefix for their extensions without declaring it.
        m_xml.setNamespaceProcessing(false);
    }

    Result<SourceLines> read()
    {
        if (m_xml.readNextStartElement() && !isAt(u"gpx"))
            m_xml.raiseError(
                Text::tr("this is not GPX: it begins with the element %1").arg(quoted(m_xml.qualifiedName())));
        while (m_xml.readNextStartElement()) {
            if (isAt(u"trk") || isAt(u"rte"))
                readTrackOrRoute();
            else
                m_xml.skipCurrentElement();
        }
        // A second document after the first would otherwise be lost unnoticed.
        while (!m_xml.atEnd())
            m_xml.readNext();
        if (Status go = m_source.progress.report(1); !go)
            return failure(go.error());
        if (m_xml.hasError())
            return failure(errorOf(m_xml));
        if (m_read.lines.empty())
            return failure(Text::tr("there is no track or route; waypoints alone do not make a road"));
        return std::move(m_read);
    }

private:
    bool isAt(QStringView element) const
    {
        const QStringView name = m_xml.qualifiedName();
        return name.sliced(name.indexOf(u':') + 1).compare(element, Qt::CaseInsensitive) == 0;
    }

    void readTrackOrRoute()
    {
        const size_t first = m_read.lines.size();
        QString name;
        SourceLine route;
        while (m_xml.readNextStartElement()) {
            if (isAt(u"name"))
                name = m_xml.readElementText(QXmlStreamReader::IncludeChildElements);
            else if (isAt(u"trkseg"))
                readSegment();
            else
                readAnyPoint(route);
        }
        if (!route.points.empty())
            m_read.lines.push_back(std::move(route));
        for (size_t line = first; line < m_read.lines.size(); ++line)
            m_read.lines[line].name = name;
    }

    void readSegment()
    {
        SourceLine line;
        while (m_xml.readNextStartElement())
            readAnyPoint(line);
        if (!line.points.empty())
            m_read.lines.push_back(std::move(line));
    }

    void readAnyPoint(SourceLine& line)
    {
        if (!isAt(u"trkpt") && !isAt(u"rtept")) {
            m_xml.skipCurrentElement();
            return;
        }
        SourcePoint point{{attribute(u"lon"), attribute(u"lat")}};
        if (const Status valid = checkOnEarth(point.position); !valid)
            refuse(valid.error().message);
        if (++m_pointCount > SourceLines::mostPoints)
            refuse(Text::tr("there are more than %1 points").arg(SourceLines::mostPoints));
        if (Status go = m_source.progress.report(m_xml.characterOffset(), m_source.bytes.size()); !go)
            refuse(go.error().message);
        while (!m_xml.hasError() && m_xml.readNextStartElement()) {
            if (!isAt(u"ele"))
                m_xml.skipCurrentElement();
            else if (const QString text = m_xml.readElementText().trimmed(); !text.isEmpty() && text != u"NaN")
                point.height = number(u"ele", text);
        }
        line.points.push_back(point);
    }

    double attribute(QStringView name)
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        for (const QXmlStreamAttribute& each : attributes) {
            if (each.qualifiedName().compare(name, Qt::CaseInsensitive) == 0)
                return number(name, each.value());
        }
        refuse(Text::tr("%1 has no value").arg(quoted(name)));
        return 0;
    }

    /// Some programs write their own language's decimal comma. None writes marks between the thousands.
    double number(QStringView name, QStringView text)
    {
        bool valid = false;
        const double value = text.toString().replace(u',', u'.').toDouble(&valid);
        if (!valid || !std::isfinite(value))
            refuse(QStringLiteral("%1: %2").arg(name, Text::tr("%1 is not a number").arg(quoted(text))));
        return value;
    }

    void refuse(const QString& cause)
    {
        if (!m_xml.hasError())
            m_xml.raiseError(cause);
    }

    const ImportSource& m_source;
    QXmlStreamReader m_xml;
    SourceLines m_read{.onEarth = true};
    size_t m_pointCount = 0;
};

} // namespace

Result<SourceLines> readGpx(const ImportSource& source)
{
    return GpxReader(source).read();
}

} // namespace chicane
