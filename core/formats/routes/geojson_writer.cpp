#include "core/formats/routes/geojson_writer.h"

#include "core/base/text.h"
#include "core/edit/routing.h"
#include "core/formats/fitting/polyline.h"
#include "core/formats/json.h"
#include "core/formats/routes/earth.h"
#include "core/network/surveyor.h"
#include "core/network/topology.h"

#include <QSet>

namespace chicane {
namespace {

class GeoJsonWriter {
public:
    explicit GeoJsonWriter(const Document& document)
        : m_document(document), m_surveyor(document), m_frame(document.settings().origin.value_or(GeoOrigin()))
    {
        for (const Stage& stage : document.all<Stage>()) {
            for (const Leg leg : stage.route) {
                if (!m_firstStages.contains(leg.road))
                    m_firstStages.insert(leg.road, stage.name);
                m_chainStarts.append(leg);
            }
        }
        for (const Road& road : document.all<Road>())
            m_chainStarts.append({road.id});
    }

    Result<QByteArray> write(const Progress& progress)
    {
        QByteArray out = R"({"type":"FeatureCollection",)";
        if (const QString& credit = m_document.settings().credit; !credit.isEmpty()) {
            m_json.value(credit);
            m_json.moveTo(out += R"("attribution":)");
            out += ',';
        }
        out += R"("features":[)";
        QSet<RoadId> written;
        for (const Leg start : std::as_const(m_chainStarts)) {
            if (const Status go = progress.report(written.size(), m_document.all<Road>().size()); !go)
                return failure(go.error());
            if (written.contains(start.road) || !isDrawn(m_document, start.road))
                continue;
            const Route chain = chainThrough(m_document, start);
            for (auto first = chain.begin(); first != chain.end();) {
                const Properties properties = propertiesAlong(*first);
                const auto end = std::find_if(first + 1, chain.end(), [&](Leg leg) {
                    return propertiesAlong(leg) != properties ||
                           mayDrive(m_document, leg) != mayDrive(m_document, *first);
                });
                writeFeature({first, end}, properties);
                m_json.moveTo(out += written.isEmpty() ? "\n" : ",\n");
                for (; first != end; ++first)
                    written.insert(first->road);
            }
        }
        if (written.isEmpty())
            return failure(Text::tr("the project has no roads to write"));
        return out + "\n]}\n";
    }

private:
    bool isOneWay(RoadId road) const { return mayDrive(m_document, {road}) != mayDrive(m_document, {road, true}); }

    /// The road's own, with what the format has no other place for.
    Properties propertiesAlong(Leg leg) const
    {
        const Road& road = m_document[leg.road];
        const QList<SpanId>& spans = m_document.spansOn(leg.road);
        Properties properties = road.properties;
        if (m_firstStages.contains(leg.road) && !properties.contains("name"))
            properties.insert("name", m_firstStages.value(leg.road));
        properties.insert("roadType", m_document[road.type].name);
        properties.insert("width", m_document[road.type].drawnWidth());
        properties.insert("oneway", isOneWay(leg.road));
        properties.insert("bridge", road.bridge);
        properties.insert("tunnel", std::any_of(spans.begin(), spans.end(), [&](SpanId span) {
                              return m_document[span].kind == SpanKind::Tunnel;
                          }));
        return properties;
    }

    /// No more points than keep within two centimetres of the centre line and ten of its heights.
    std::vector<Vec3> pointsAlong(const Route& legs)
    {
        std::vector<Vec3> dense;
        for (const Leg leg : legs) {
            const RoadShape shape = m_surveyor.shape(leg.road);
            std::vector<Vec3> own{{shape.line.poseAt(0).position, shape.height.keys().front().value}};
            for (const Rib& rib : shape.ribs)
                own.push_back({shape.line.poseAt(rib.distance).position, rib.height});
            own.push_back({shape.line.curves[2].end().position, shape.height.keys().back().value});
            if (leg.reversed)
                std::reverse(own.begin(), own.end());
            dense.insert(dense.end(), own.begin(), own.end());
        }
        const auto strayOf = [&](size_t from, size_t to, size_t index) {
            const double fraction = nearestFraction(dense[from].at, dense[to].at, dense[index].at);
            return std::max(norm(dense[index].at - mix(dense[from].at, dense[to].at, fraction)) / 0.02,
                            std::abs(dense[index].z - mix(dense[from].z, dense[to].z, fraction)) / 0.1);
        };
        std::vector<Vec3> points{dense.front()};
        for (const size_t kept : keptBetween(0, dense.size() - 1, strayOf))
            points.push_back(dense[kept]);
        points.push_back(dense.back());
        return points;
    }

    void writeFeature(const Route& legs, const Properties& properties)
    {
        const auto writePosition = [&](const Vec3& point) {
            const Vec2 position = roundTo(m_frame.toEarth(point.at), 1e-8);
            m_json.array(std::array{position.x, position.y, roundTo(point.z, 0.01)},
                         [&](double number) { m_json.value(number); });
        };
        m_json.object([&] {
            m_json.key("type").value(std::string_view("Feature"));
            m_json.key("properties").object([&] {
                for (auto property = properties.begin(); property != properties.end(); ++property)
                    std::visit([&](const auto& value) { m_json.key(property.key().toUtf8().constData()).value(value); },
                               *property);
            });
            m_json.key("geometry").object([&] {
                m_json.key("type").value(std::string_view("LineString"));
                m_json.key("coordinates")
                    .array(pointsAlong(mayDrive(m_document, legs.front()) ? legs : reversed(legs)), writePosition);
            });
        });
    }

    const Document& m_document;
    Surveyor m_surveyor;
    EarthFrame m_frame;
    JsonWriter m_json;
    QHash<RoadId, QString> m_firstStages;
    Route m_chainStarts; ///< The stages' legs come first, so that their lines run their way.
};

} // namespace

Result<QByteArray> writeGeoJson(const ExportSource& source)
{
    return GeoJsonWriter(source.document).write(source.progress);
}

QStringList geoJsonLosses(const ExportSource& source)
{
    const Document& document = source.document;
    QStringList losses;
    if (!document.settings().origin)
        losses.append(Text::tr("The project has no place on earth, so its (0, 0) is put at longitude 0, latitude 0."));
    if (!document.all<Object>().empty())
        losses.append(Text::tr("Objects are left out: %1.").arg(document.all<Object>().size()));
    return losses;
}

} // namespace chicane
