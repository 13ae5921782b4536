#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include "core/sage/draping.h"
#include "core/sage/draw_order.h"
#include "core/sage/layout.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace chicane {
namespace {

QJsonObject readRoadCases()
{
    QFile file(sourcePath("tests/core/sage/road_cases.json"));
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

QStringList keysBeyond(const QJsonValue& object, const QStringList& known)
{
    QStringList keys = object.toObject().keys();
    keys.removeIf([&](const QString& key) { return known.contains(key); });
    return keys;
}

Vec2 pointFrom(const QJsonValue& point)
{
    return {point[0].toDouble(), point[1].toDouble()};
}

QJsonArray pointJson(Vec2 point)
{
    return {point.x, point.y};
}

QJsonArray pointsJson(std::span<const Vec2> points)
{
    QJsonArray list;
    for (const Vec2 point : points)
        list.append(pointJson(point));
    return list;
}

QString bendName(sage::BendKind kind)
{
    return QStringList{"broad", "tight", "angled"}[int(kind)];
}

/// `row` holds two nodes and then their two sets of flags, from `first` on.
sage::Edge edgeFrom(size_t type, const QJsonValue& nodes, const QJsonValue& row, int first)
{
    const auto point = [&](int end) { return pointFrom(nodes[row[first + end].toInt()]); };
    const auto flags = [&](int end) {
        const int bits = row[first + 2 + end].toInt();
        return sage::PointFlags{(bits & 8) != 0, (bits & 64) != 0, (bits & 128) != 0};
    };
    return {type, {point(0), point(1)}, {flags(0), flags(1)}};
}

/// Lays out one case and describes the result in the shape of its `expect`.
class LaidCase {
public:
    LaidCase(const QJsonValue& types, const QJsonValue& roadCase) : m_nodes(roadCase["nodes"].toArray())
    {
        for (const QJsonValue type : types.toArray()) {
            m_typeNames.append(type["name"].toString());
            m_plan.types.push_back({type["RoadWidth"].toDouble(), type["RoadWidthInTexture"].toDouble()});
        }
        for (const QJsonValue edge : roadCase["edges"].toArray())
            m_plan.edges.push_back(edgeFrom(size_t(m_typeNames.indexOf(edge[0].toString())), m_nodes, edge, 1));
        for (const QJsonValue row : roadCase["heights"].toArray()) {
            ++m_rows;
            for (const QJsonValue height : row.toArray())
                m_heights.push_back(float(height.toDouble()));
        }
    }

    QJsonObject describe() const
    {
        const sage::Layout layout = sage::layOut(m_plan);
        QJsonArray straights;
        for (size_t edge = 0; edge < layout.straights.size(); ++edge) {
            if (const auto& straight = layout.straights[edge])
                straights.append(describe(*straight, edge));
        }
        QJsonArray order;
        for (const size_t type : layout.typeOrder)
            order.append(m_typeNames[qsizetype(type)]);
        return {{"crossings", describeAll(layout.crossings)},
                {"bends", describeAll(layout.bends)},
                {"caps", describeAll(layout.caps)},
                {"straights", straights},
                {"order", order}};
    }

private:
    QJsonArray describeAll(const auto& pieces) const
    {
        QJsonArray list;
        for (const auto& piece : pieces) {
            QJsonObject description = describe(piece);
            description["node"] = nodeOf(piece.site);
            list.append(description);
        }
        return list;
    }

    /// Null if the site disagrees with the edge that it names.
    QJsonValue nodeOf(const sage::Site& site) const
    {
        const sage::Edge& edge = m_plan.edges[site.edge];
        if (edge.type != site.type || edge.points[site.end] != site.node)
            return {};
        return int(std::find(m_nodes.begin(), m_nodes.end(), QJsonValue(pointJson(site.node))) - m_nodes.begin());
    }

    static QJsonObject describe(const sage::LaidCrossing& laid)
    {
        const sage::Crossing& crossing = laid.crossing;
        const QStringList kinds{"straight", "broad", "tight", "T", "X", "Ysym", "Yasym", "cap"};
        const QStringList roles{"top", "bottom", "left", "right", "side"};
        std::map<size_t, QJsonArray> armOfEdge;
        for (size_t i = 0; i < crossing.armCount(); ++i) {
            const Vec2 end = crossing.sockets[i].position;
            armOfEdge[laid.edges[i]] = {int(laid.edges[i]), roles[int(crossing.roles[i])], end.x, end.y};
        }
        QJsonArray arms;
        for (const auto& [edge, arm] : armOfEdge)
            arms.append(arm);
        return {{"kind", kinds[int(crossing.piece.kind)]},
                {"mirror", crossing.mirrored},
                {"size", pointJson(crossing.size)},
                {"offset", pointJson(crossing.offset)},
                {"corners", pointsJson(crossing.piece.corners)},
                {"uv", pointsJson(crossing.piece.uv)},
                {"arms", arms}};
    }

    static QJsonObject describe(const sage::LaidBend& laid)
    {
        if (!laid.curve)
            return {{"kind", bendName(laid.kind())}};
        const sage::Bend& bend = *laid.curve;
        QJsonArray wedges;
        for (int i = 0; i < bend.wedgeCount(); ++i)
            wedges.append(pointsJson(bend.wedge(i).corners));
        return {{"kind", bendName(laid.kind())}, {"radius", bend.radius}, {"centre", pointJson(bend.centre)},
                {"tangent", bend.tangent},       {"wedges", wedges},      {"uv", pointsJson(bend.wedge(0).uv)}};
    }

    static QJsonObject describe(const sage::LaidCap& laid)
    {
        return {{"edge", int(laid.site.edge)},
                {"joins", laid.joinedEdge ? QJsonValue(int(*laid.joinedEdge)) : QJsonValue()},
                {"corners", pointsJson(laid.cap.piece.corners)},
                {"uv", pointsJson(laid.cap.piece.uv)}};
    }

    QJsonObject describe(const sage::LaidStraight& straight, size_t edge) const
    {
        const sage::HeightGrid terrain{int(m_heights.size()) / std::max(1, m_rows), m_rows, m_heights, {}};
        QJsonArray ribs;
        for (const sage::Rib& rib : sage::drape(straight.piece, terrain, m_plan.types[m_plan.edges[edge].type]))
            ribs.append(
                QJsonArray{rib.top.x, rib.top.y, rib.bottom.x, rib.bottom.y, rib.z, rib.topUv.x, rib.bottomUv.x});
        return {{"edge", int(edge)},
                {"reversed", straight.reversed},
                {"ends", pointsJson(straight.ends)},
                {"corners", pointsJson(straight.piece.corners)},
                {"uv", pointsJson(straight.piece.uv)},
                {"ribs", ribs}};
    }

    QJsonArray m_nodes;
    QStringList m_typeNames;
    sage::Plan m_plan;
    std::vector<float> m_heights;
    int m_rows = 0;
};

/// Lists must match in full, so a crossing of the kind "none" is checked by its absence.
QJsonObject withoutAbsentCrossings(QJsonObject expected)
{
    if (!expected.contains("crossings"))
        return expected;
    QJsonArray present;
    for (const QJsonValue crossing : expected.value("crossings").toArray()) {
        if (crossing["kind"] != "none" || !keysBeyond(crossing, {"node", "kind"}).empty())
            present.append(crossing);
    }
    expected["crossings"] = present;
    return expected;
}

/// One line for each expected value that `actual` lacks or gets wrong, so an unknown key is a difference too.
QStringList caseDifferences(const QJsonValue& actual, const QJsonValue& expected, const QJsonValue& tolerances,
                            const QString& path)
{
    if (actual.type() != expected.type())
        return {path + " is unknown, missing or of another type"};
    QStringList found;
    if (expected.isObject()) {
        for (const QString& key : expected.toObject().keys())
            found += caseDifferences(actual[key], expected[key], tolerances, path + '/' + key);
    } else if (expected.isArray()) {
        const qsizetype count = expected.toArray().size();
        if (actual.toArray().size() != count)
            return {QString("%1 has %2 entries, not %3").arg(path).arg(actual.toArray().size()).arg(count)};
        for (qsizetype i = 0; i < count; ++i)
            found += caseDifferences(actual[i], expected[i], tolerances, path + '/' + QString::number(i));
    } else {
        const bool inTexture =
            path.contains("/uv/") || (path.contains("/ribs/") && (path.endsWith("/5") || path.endsWith("/6")));
        const double tolerance = tolerances[inTexture ? "uv" : "world"].toDouble();
        if (expected.isDouble() ? !(std::abs(actual.toDouble() - expected.toDouble()) <= tolerance)
                                : actual != expected)
            found +=
                QString("%1 is %2, not %3").arg(path, actual.toVariant().toString(), expected.toVariant().toString());
    }
    return found;
}

} // namespace

class SageCasesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QCOMPARE(m_file.keys(), QStringList({"cases", "flagTable", "orderTable", "tolerance", "types"}));
        QCOMPARE(keysBeyond(m_file["tolerance"], {"world", "uv"}), QStringList());
        QCOMPARE(keysBeyond(m_file["flagTable"], {"nodes", "rows"}), QStringList());
        for (const QJsonValue type : m_file["types"].toArray())
            QCOMPARE(keysBeyond(type, {"name", "RoadWidth", "RoadWidthInTexture"}), QStringList());
    }

    void laysOutEachCase_data() const
    {
        QTest::addColumn<QJsonValue>("roadCase");
        for (const QJsonValue roadCase : m_file["cases"].toArray())
            QTest::newRow(qPrintable(roadCase["id"].toString())) << roadCase;
    }

    void laysOutEachCase()
    {
        QFETCH(const QJsonValue, roadCase);
        QCOMPARE(keysBeyond(roadCase, {"id", "nodes", "edges", "heights", "expect"}), QStringList());
        const QJsonObject expected = withoutAbsentCrossings(roadCase["expect"].toObject());
        QVERIFY(!expected.empty());
        const QJsonObject actual = LaidCase(m_file["types"], roadCase).describe();
        const QStringList differences = caseDifferences(actual, expected, m_file["tolerance"], "expect");
        QVERIFY2(differences.empty(), qPrintable(differences.join('\n')));
    }

    void flagsRequestTheKindOfBend_data() const
    {
        QTest::addColumn<QJsonValue>("row");
        for (const QJsonValue row : m_file["flagTable"]["rows"].toArray())
            QTest::newRow(QJsonDocument(row.toArray()).toJson(QJsonDocument::Compact).constData()) << row;
    }

    void flagsRequestTheKindOfBend()
    {
        QFETCH(const QJsonValue, row);
        const QJsonValue nodes = m_file["flagTable"]["nodes"];
        const sage::Layout layout =
            sage::layOut({{{35, 0.9}}, {edgeFrom(0, nodes, row, 0), edgeFrom(0, nodes, row, 4)}});
        QCOMPARE(layout.bends.size(), size_t(1));
        QCOMPARE(bendName(layout.bends[0].requested), row[8].toString());
    }

    void joinsLiftTypesWithTheirFollowers_data() const
    {
        QTest::addColumn<QJsonValue>("table");
        int number = 0;
        for (const QJsonValue table : m_file["orderTable"].toArray())
            QTest::addRow("table %d", ++number) << table;
    }

    static void joinsLiftTypesWithTheirFollowers()
    {
        QFETCH(const QJsonValue, table);
        QCOMPARE(table.toObject().keys(), QStringList({"defined", "steps"}));
        const QStringList names = table["defined"].toVariant().toStringList();
        std::vector<sage::Join> joins;
        for (const QJsonValue step : table["steps"].toArray()) {
            joins.push_back({size_t(names.indexOf(step[0].toString())), size_t(names.indexOf(step[1].toString()))});
            QStringList order;
            for (const size_t type : sage::drawOrder(size_t(names.size()), joins))
                order.append(names[qsizetype(type)]);
            QCOMPARE(order, step[2].toVariant().toStringList());
        }
    }

private:
    const QJsonObject m_file = readRoadCases();
};

CHICANE_SUITE(SageCasesTest)

} // namespace chicane

#include "sage_cases_test.moc"
