#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/json.h"
#include "core/formats/routes/earth.h"
#include "core/formats/routes/line_readers.h"

#include <QRegularExpression>
#include <QTextStream>

namespace chicane {
namespace {

/// In any letter case. Null if `object` is no object, or lacks it.
const JsonValue& memberNamed(const JsonValue& object, const char* name)
{
    static const JsonValue none;
    if (!object.IsObject())
        return none;
    const auto found = std::find_if(object.MemberBegin(), object.MemberEnd(),
                                    [&](const auto& member) { return qstricmp(member.name.GetString(), name) == 0; });
    return found == object.MemberEnd() ? none : found->value;
}

QString textNamed(const JsonValue& object, const char* name)
{
    const JsonValue& value = memberNamed(object, name);
    return value.IsString() ? QString::fromUtf8(value.GetString(), value.GetStringLength()) : QString();
}

class GeoJsonReader {
public:
    explicit GeoJsonReader(const JsonSource& json) : m_json(json) {}

    Result<SourceLines> read()
    {
        if (Status whole = readObject(m_json.root(), JsonValue()); !whole)
            return failure(whole.error());
        SourceLines read{.onEarth = true, .credit = textNamed(m_json.root(), "attribution")};
        if (!m_lines.empty() && !m_outlines.empty())
            read.notes.append(Text::tr("Polygons were left out: %1.").arg(m_outlines.size()));
        read.lines = std::move(m_lines.empty() ? m_outlines : m_lines);
        if (read.lines.empty())
            return failure(Text::tr("there is no LineString or Polygon to make a road of"));
        return read;
    }

private:
    Status refuse(const JsonValue& where, const QString& cause) const
    {
        return failure(onLine(std::max<qsizetype>(1, m_json.lineOf(where)), cause));
    }

    Status forEachIn(const JsonValue& object, const JsonValue& list, const char* name, const auto& readItem) const
    {
        if (!list.IsArray())
            return refuse(object,
                          Text::tr("%1 is not the list that this type needs").arg(quoted(QString::fromLatin1(name))));
        for (const JsonValue& item : list.GetArray()) {
            if (Status valid = readItem(item); !valid)
                return valid;
        }
        return {};
    }

    Status readObject(const JsonValue& object, const JsonValue& properties)
    {
        const QString type = textNamed(object, "type").toLower();
        const auto readMember = [&](const JsonValue& member) { return readObject(member, properties); };
        if (object.IsNull() || type == u"point" || type == u"multipoint")
            return {};
        if (type == u"featurecollection")
            return forEachIn(object, memberNamed(object, "features"), "features", readMember);
        if (type == u"geometrycollection")
            return forEachIn(object, memberNamed(object, "geometries"), "geometries", readMember);
        if (type == u"feature")
            return readObject(memberNamed(object, "geometry"), memberNamed(object, "properties"));

        const auto readShape = [&](const JsonValue& shape) {
            // A polygon's later rings are its holes.
            if (type.endsWith(u"polygon"))
                return readLine(object, shape.IsArray() && !shape.Empty() ? shape[0] : shape, properties, m_outlines);
            return readLine(object, shape, properties, m_lines);
        };
        if (type == u"linestring" || type == u"polygon")
            return readShape(memberNamed(object, "coordinates"));
        if (type == u"multilinestring" || type == u"multipolygon")
            return forEachIn(object, memberNamed(object, "coordinates"), "coordinates", readShape);
        return refuse(object, type.isEmpty()
                                  ? Text::tr("this is not GeoJSON: it has no \"type\"")
                                  : Text::tr("%1 is not a type of GeoJSON").arg(quoted(textNamed(object, "type"))));
    }

    Status readLine(const JsonValue& geometry, const JsonValue& positions, const JsonValue& properties,
                    std::vector<SourceLine>& lines)
    {
        SourceLine line{textNamed(properties, "name")};
        const JsonValue& width = memberNamed(properties, "width");
        Status whole = forEachIn(geometry, positions, "coordinates", [&](const JsonValue& position) {
            Result<SourcePoint> point = readPosition(position);
            if (!point)
                return refuse(geometry,
                              Text::tr("position %1: %2").arg(line.points.size() + 1).arg(point.error().message));
            if (width.IsNumber() && width.GetDouble() > 0)
                point->width = width.GetDouble();
            line.points.push_back(*point);
            return Status();
        });
        // Roads are often cut where some property changes.
        if (!lines.empty() && lines.back().name == line.name && !line.name.isEmpty() && leadsTo(lines.back(), line))
            lines.back().points.insert(lines.back().points.end(), line.points.begin() + 1, line.points.end());
        else if (!line.points.empty())
            lines.push_back(std::move(line));
        return whole;
    }

    static bool leadsTo(const SourceLine& earlier, const SourceLine& later)
    {
        return !earlier.points.empty() && !later.points.empty() &&
               earlier.points.back().position == later.points.front().position &&
               earlier.points.back().position != earlier.points.front().position;
    }

    Result<SourcePoint> readPosition(const JsonValue& position)
    {
        if (!position.IsArray() || position.Size() < 2 || !position[0].IsNumber() || !position[1].IsNumber())
            return failure(Text::tr("it must be a list of numbers: longitude, latitude and perhaps a height"));
        if (++m_pointCount > SourceLines::mostPoints)
            return failure(Text::tr("there are more than %1 points").arg(SourceLines::mostPoints));
        SourcePoint point{{position[0].GetDouble(), position[1].GetDouble()}};
        if (position.Size() > 2 && position[2].IsNumber())
            point.height = position[2].GetDouble();
        return checkOnEarth(point.position).map([&] { return point; });
    }

    const JsonSource& m_json;
    std::vector<SourceLine> m_lines;
    std::vector<SourceLine> m_outlines;
    size_t m_pointCount = 0;
};

} // namespace

Result<SourceLines> readGeoJson(const ImportSource& source)
{
    JsonSource json;
    return json.parse(QTextStream(source.bytes).readAll().toUtf8()).and_then([&] {
        return GeoJsonReader(json).read();
    });
}

bool isGeoJson(const QByteArray& bytes)
{
    constexpr qsizetype lookedAt = 1 << 16;
    static const QRegularExpression type(
        QStringLiteral(R"((?s)^\s*\{.*?"type"\s*:\s*"(?:Feature(?:Collection)?|(?:Multi)?(?:LineString|Polygon))\")"));
    return QTextStream(bytes.left(lookedAt)).readAll().contains(type);
}

} // namespace chicane
