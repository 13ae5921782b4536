#include "core/formats/json_merge.h"

#include <QHash>
#include <QJsonArray>

#include <optional>

namespace chicane {
namespace {

/// Lists in which the order means little, so that both sides may add to them.
const QStringList unorderedLists{"branches", "exports", "layers", "libraries", "types", "waivers"};

/// Records whose fields mean nothing apart: a distance is on one road, and heights fill one grid.
const QStringList indivisibleFields{"origin", "place", "terrain"};

bool isDivisible(const QString& key, const QJsonValue& value)
{
    const bool place = (key == u"start" || key == u"end") && value.toObject().contains(u"road");
    return !place && !indivisibleFields.contains(key) && value.isObject();
}

QJsonArray mergeUnordered(const QJsonArray& base, const QJsonArray& ours, const QJsonArray& theirs)
{
    QJsonArray merged;
    for (const auto item : ours) {
        if (theirs.contains(item) || !base.contains(item))
            merged.append(item);
    }
    for (const auto item : theirs) {
        if (!ours.contains(item) && !base.contains(item))
            merged.append(item);
    }
    return merged;
}

/// Both sides have taken the same item out, and put different ones in: they have each changed it.
bool replacesOneItemTwice(const QJsonArray& base, const QJsonArray& ours, const QJsonArray& theirs)
{
    const auto hasItemNotIn = [](const QJsonArray& list, const QJsonArray& a, const QJsonArray& b) {
        return std::any_of(list.begin(), list.end(),
                           [&](const QJsonValue& item) { return !a.contains(item) && !b.contains(item); });
    };
    return hasItemNotIn(base, ours, theirs) && (hasItemNotIn(ours, base, theirs) || hasItemNotIn(theirs, base, ours));
}

/// Where each leg is, or -1 for one that is driven more than once.
QHash<QString, qsizetype> placesOfLegs(const QStringList& route)
{
    QHash<QString, qsizetype> places;
    for (qsizetype i = 0; i < route.size(); ++i)
        places.insert(route[i], places.contains(route[i]) ? -1 : i);
    return places;
}

/// As diff3 merges lines: the legs that all three have cut the routes into stretches, and each is merged whole.
std::optional<QJsonValue> mergeRoutes(const QStringList& base, const QStringList& ours, const QStringList& theirs)
{
    const std::array routes{base, ours, theirs};
    const std::array places{placesOfLegs(base), placesOfLegs(ours), placesOfLegs(theirs)};
    std::array<qsizetype, 3> from{};
    QStringList merged;
    for (qsizetype leg = 0; leg <= base.size(); ++leg) {
        std::array<qsizetype, 3> to{};
        for (size_t i = 0; i < to.size(); ++i)
            to[i] = leg < base.size() ? places[i].value(base[leg], -1) : routes[i].size();
        if (!std::equal(from.begin(), from.end(), to.begin(), std::less_equal()))
            continue;
        std::array<QStringList, 3> stretches;
        for (size_t i = 0; i < to.size(); ++i) {
            stretches[i] = routes[i].sliced(from[i], to[i] - from[i]);
            from[i] = to[i] + 1;
        }
        const QStringList* stretch = mergedWhole(stretches[0], stretches[1], stretches[2]);
        if (!stretch)
            return {};
        merged += *stretch + base.mid(leg, 1);
    }
    return QJsonArray::fromStringList(merged);
}

std::optional<QJsonValue> mergeLists(const QString& key, const QJsonValue& base, const QJsonValue& ours,
                                     const QJsonValue& theirs)
{
    if (!ours.isArray() || !theirs.isArray())
        return {};
    if (key == u"route")
        return mergeRoutes(base.toVariant().toStringList(), ours.toVariant().toStringList(),
                           theirs.toVariant().toStringList());
    if (!unorderedLists.contains(key) || replacesOneItemTwice(base.toArray(), ours.toArray(), theirs.toArray()))
        return {};
    return mergeUnordered(base.toArray(), ours.toArray(), theirs.toArray());
}

} // namespace

QJsonObject mergeFields(const QJsonObject& base, const QJsonObject& ours, const QJsonObject& theirs, MergeSide winner,
                        QList<FieldClash>& clashes)
{
    QStringList keys = ours.keys() + theirs.keys();
    keys.removeDuplicates();
    QJsonObject merged;
    for (const QString& key : keys) {
        const QJsonValue was = base[key];
        const QJsonValue our = ours[key];
        const QJsonValue their = theirs[key];
        if (const QJsonValue* whole = mergedWhole(was, our, their)) {
            merged.insert(key, *whole);
        } else if (isDivisible(key, our) && isDivisible(key, their)) {
            const qsizetype earlier = clashes.size();
            merged.insert(key, mergeFields(was.toObject(), our.toObject(), their.toObject(), winner, clashes));
            for (qsizetype i = earlier; i < clashes.size(); ++i)
                clashes[i].field.prepend(key + u'.');
        } else if (const std::optional<QJsonValue> list = mergeLists(key, was, our, their)) {
            merged.insert(key, *list);
        } else {
            clashes.append({key, our, their});
            merged.insert(key, winner == MergeSide::Ours ? our : their);
        }
    }
    return merged;
}

} // namespace chicane
