#include "core/formats/project_file.h"
#include "core/model/schema.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace chicane {

/// Counts each field and each name of a choice that the schema has as missing, until a record uses it.
class FieldCensus {
public:
    template <class Record>
    void count(const Record& record)
    {
        const char* outer = std::exchange(m_record, typeid(Record).name());
        describe(*this, record);
        m_record = outer;
    }

    void required(const char* key, const auto& value, auto... /*range*/) { note(key, value, true); }
    void optional(const char* key, const auto& value, const auto& whenAbsent, auto... /*range*/)
    {
        note(key, value, value != whenAbsent);
    }

    QStringList missing() const { return m_used.keys(false); }

private:
    void note(const char* key, const auto& value, bool used)
    {
        m_used[QStringLiteral("%1.%2").arg(m_record, key)] |= used;
        look(value);
    }

    template <class T>
    void look(const T& value)
    {
        if constexpr (std::is_enum_v<T>) {
            for (size_t i = 0; i < namesOf(value).size(); ++i)
                m_used[QStringLiteral("%1=%2").arg(typeid(T).name(), namesOf(value)[i].data())] |= i == size_t(value);
        } else if constexpr (requires { value.has_value(); }) {
            if (value)
                look(*value);
        } else if constexpr (requires { value.constFirst(); }) {
            for (const auto& item : value)
                look(item);
        } else if constexpr (requires { describe(*this, value); }) {
            count(value);
        }
    }

    const char* m_record = "";
    QMap<QString, bool> m_used;
};

/// Every later release must open the fixture whole. Add to it when the format gains a field; never change what it has.
class VersionOneTest : public QObject {
    Q_OBJECT

    static QByteArray fixture() { return contentsOf(sourcePath("tests/core/projects/version-1.chicane")); }

    static QStringList missingFrom(const Document& document)
    {
        FieldCensus census;
        QStringList emptyTables;
        census.count(document.settings());
        forEachTable([&]<class Record>(const char* key, const Record&) {
            if (document.all<Record>().empty())
                emptyTables.append(key);
            for (const Record& record : document.all<Record>())
                census.count(record);
        });
        return emptyTables + census.missing();
    }

private slots:
    static void itOpensAndSavesWithoutAChange()
    {
        const QDir folder("/game/stages");
        const Result<Document> document = readProject(fixture(), folder);
        VERIFY_OK(document);
        QCOMPARE(writeProject(*document, folder).split('\n'), fixture().split('\n'));
    }

    static void itUsesEveryField() { QCOMPARE(missingFrom(readProject(fixture(), QDir()).value()).join(' '), ""); }

    static void aFieldThatItLackedWouldBeNoticed()
    {
        const QByteArray lacking = fixture().replace(R"(,"barrelRoll":true)", "").replace(R"("beacon")", R"("lamp")");
        const QStringList missing = missingFrom(readProject(lacking, QDir()).value());
        QCOMPARE(missing.size(), 2);
        QCOMPARE(missing.filter(QRegularExpression("\\.barrelRoll$|=beacon$")), missing);
    }

    static void theManualNamesEveryField()
    {
        const QString manual = contentsOf(sourcePath("docs/formats.md"));
        const QString fields = QString(fixture()).remove(QRegularExpression(R"re("(properties|thresholds)":{.*?})re"));
        for (const QRegularExpressionMatch& key : QRegularExpression(R"re("(\w+)":)re").globalMatch(fields))
            QVERIFY2(manual.contains(u'`' + key.captured(1) + u'`'), qPrintable(key.captured(1)));
    }
};

CHICANE_SUITE(VersionOneTest)

} // namespace chicane

#include "version_one_test.moc"
