#include "core/formats/project_merge.h"

#include "core/formats/json_merge.h"
#include "core/formats/project_record_reader.h"
#include "core/formats/record_writer.h"
#include "core/model/catalogue.h"
#include "core/model/validation.h"
#include "core/model/visiting.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace chicane {
namespace {

/// Compares by value, where a record may be missing.
template <class Record>
struct VersionOf {
    const Record* record;

    bool operator==(const VersionOf& other) const
    {
        return record && other.record ? *record == *other.record : record == other.record;
    }
};

template <class Record>
QString nameInFile(const Record& record)
{
    QString name = "settings";
    if constexpr (!std::is_same_v<Record, Settings>) {
        forEachTable([&]<class Other>(const char* key, const Other&) {
            if constexpr (std::is_same_v<Record, Other>)
                name = QString::fromLatin1(key) + u' ' + quoted(record.id.toString());
        });
    }
    if constexpr (requires { record.name; })
        name += " (" + quoted(record.name) + u')';
    return name;
}

QJsonObject fieldsInFile(const auto& record)
{
    JsonWriter json;
    RecordWriter writer(json, std::nullopt);
    writer.spellOutDefaults();
    writer.write(record);
    QByteArray bytes;
    json.moveTo(bytes);
    return QJsonDocument::fromJson(bytes).object();
}

template <class Record>
Result<Record> recordFrom(const QJsonObject& fields)
{
    JsonSource source;
    return source.parse(QJsonDocument(fields).toJson(QJsonDocument::Compact)).and_then([&] {
        return RecordReader(source, std::nullopt).readOne<Record>();
    });
}

QString shownInClash(const QJsonValue& value)
{
    constexpr qsizetype longest = 60;
    if (value.isUndefined())
        return Text::tr("left out");
    const QString text = QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
    const QString bare = text.sliced(1).chopped(1);
    return bare.size() > longest ? bare.first(longest / 2) + u'…' + bare.last(longest / 2) : bare;
}

template <class Record>
bool keepsOrder(const Table<Record>& table, const Table<Record>& base)
{
    qsizetype last = -1;
    return std::all_of(table.begin(), table.end(), [&](const Record& record) {
        return !base.find(record.id) || std::exchange(last, base.rankOf(record.id)) < base.rankOf(record.id);
    });
}

/// The ids of both tables in the order of the first. One that only the second has comes before what follows it there.
template <class Record>
std::vector<Id<Record>> interleaved(const Table<Record>& first, const Table<Record>& second)
{
    std::map<Id<Record>, std::vector<Id<Record>>> before;
    std::vector<Id<Record>> waiting;
    for (const Record& record : second) {
        if (!first.find(record.id))
            waiting.push_back(record.id);
        else if (!waiting.empty())
            before[record.id] = std::exchange(waiting, {});
    }
    std::vector<Id<Record>> order;
    for (const Record& record : first) {
        if (const auto inserted = before.find(record.id); inserted != before.end())
            order.insert(order.end(), inserted->second.begin(), inserted->second.end());
        order.push_back(record.id);
    }
    order.insert(order.end(), waiting.begin(), waiting.end());
    return order;
}

/// Makes the merged project in which one side wins every clash.
class Merger {
public:
    Merger(const Document& base, const Document& ours, const Document& theirs, MergeSide winner, QStringList& clashes)
        : m_base(base), m_ours(ours), m_theirs(theirs), m_winner(winner),
          m_winning(winner == MergeSide::Ours ? ours : theirs), m_clashes(clashes)
    {
    }

    Document run()
    {
        m_merged = m_ours;
        mergeRecord(Settings::id);
        forEachTable([&]<class Record>(const char*, const Record&) {
            for (const Id<Record> id : orderOf<Record>())
                mergeRecord(id);
        });
        // Each round moves records to the winning side's versions, which are valid together, so this ends.
        for (bool mended = true; std::exchange(mended, false);) {
            forEachTable([&]<class Record>(const char*, const Record&) {
                const Table<Record> records = m_merged.all<Record>();
                for (const Record& record : records)
                    mended = mend(record) || mended;
            });
        }
        return inOrder();
    }

private:
    template <class Record>
    std::vector<Id<Record>> orderOf() const
    {
        const Table<Record>& ours = m_ours.all<Record>();
        const Table<Record>& theirs = m_theirs.all<Record>();
        return keepsOrder(theirs, m_base.all<Record>()) ? interleaved(ours, theirs) : interleaved(theirs, ours);
    }

    Document inOrder() const
    {
        Document ordered;
        ordered.put(m_merged.settings());
        forEachTable([&]<class Record>(const char*, const Record&) {
            for (const Id<Record> id : orderOf<Record>()) {
                if (const Record* record = m_merged.find(id))
                    ordered.put(*record);
            }
        });
        return ordered;
    }

    void report(const auto& record, const QString& clash) { m_clashes.append(nameInFile(record) + ": " + clash); }

    template <class Record>
    void use(Id<Record> id, const Record* record)
    {
        if (record)
            m_merged.put(*record);
        else if constexpr (!std::is_same_v<Record, Settings>)
            m_merged.remove(id);
    }

    template <class Record>
    void mergeRecord(Id<Record> id)
    {
        const VersionOf<Record> base{m_base.find(id)};
        const VersionOf<Record> ours{m_ours.find(id)};
        const VersionOf<Record> theirs{m_theirs.find(id)};
        if (const VersionOf<Record>* whole = mergedWhole(base, ours, theirs)) {
            use(id, whole->record);
            return;
        }
        use(id, m_winning.find(id));
        if (!ours.record)
            report(*base.record, Text::tr("deleted in ours, but changed in theirs"));
        else if (!theirs.record)
            report(*base.record, Text::tr("changed in ours, but deleted in theirs"));
        else if (const Record* original = base.record ? base.record : bundledOriginals().find(id))
            mergeChanged(*original, *ours.record, *theirs.record);
        else
            report(*ours.record, Text::tr("added in both ours and theirs, with different values"));
    }

    template <class Record>
    void mergeChanged(const Record& base, const Record& ours, const Record& theirs)
    {
        QList<FieldClash> clashes;
        const QJsonObject fields =
            mergeFields(fieldsInFile(base), fieldsInFile(ours), fieldsInFile(theirs), m_winner, clashes);
        for (const FieldClash& clash : clashes)
            report(base, Text::tr("%1 is %2 in ours, but %3 in theirs")
                             .arg(quoted(clash.field), shownInClash(clash.ours), shownInClash(clash.theirs)));
        if (const Result<Record> record = recordFrom<Record>(fields))
            m_merged.put(*record);
        else
            report(base, Text::tr("the changes in ours and theirs do not fit together"));
    }

    /// Whether the record was invalid, as it is when one side has deleted what the other has begun to use.
    template <class Record>
    bool mend(const Record& record)
    {
        const Status valid = RecordChecker(m_merged).check(record);
        if (valid)
            return false;
        // What the winning side has of its parts; and of the record itself, if that is not enough.
        const bool same = VersionOf<Record>{&record} == VersionOf<Record>{m_winning.find(record.id)};
        bool dangles = false;
        bool restored = false;
        forEachValue(record, [&]<class Part>(const Id<Part>& part) {
            const bool missing = part && !m_merged.find(part);
            dangles = dangles || missing;
            if (missing)
                reportMissing(record, part);
            if (m_winning.find(part) && (missing || same)) {
                use(part, m_winning.find(part));
                restored = true;
            }
        });
        if (!dangles)
            report(record,
                   Text::tr("the changes in ours and theirs do not fit together: %1").arg(valid.error().message));
        if (!restored)
            use(record.id, m_winning.find(record.id));
        return true;
    }

    template <class Part>
    void reportMissing(const auto& user, Id<Part> id)
    {
        const Part* ours = m_ours.find(id);
        const Part* theirs = m_theirs.find(id);
        // Anything else follows from a clash that has been named.
        if (m_base.find(id) && (ours == nullptr) != (theirs == nullptr))
            report(m_base[id], (ours ? Text::tr("deleted in theirs, but used by %1 in ours")
                                     : Text::tr("deleted in ours, but used by %1 in theirs"))
                                   .arg(nameInFile(user)));
    }

    const Document& m_base;
    const Document& m_ours;
    const Document& m_theirs;
    MergeSide m_winner;
    const Document& m_winning;
    QStringList& m_clashes;
    Document m_merged;
};

} // namespace

Merge mergeProjects(const Document& base, const Document& ours, const Document& theirs)
{
    Merge merge;
    merge.withOurs = Merger(base, ours, theirs, MergeSide::Ours, merge.clashes).run();
    merge.withTheirs =
        merge.clashes.isEmpty() ? merge.withOurs : Merger(base, ours, theirs, MergeSide::Theirs, merge.clashes).run();
    merge.clashes.removeDuplicates();
    return merge;
}

} // namespace chicane
