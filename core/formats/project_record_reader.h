#pragma once

#include "core/base/files.h"
#include "core/formats/json.h"
#include "core/model/validation.h"

#include <QDir>
#include <QRegularExpression>

#include <charconv>

namespace chicane {

inline QString quotedKey(std::string_view key)
{
    return quoted(QString::fromUtf8(key.data(), qsizetype(key.size())));
}

/// Fills records from JSON and keeps the first error. A field that it does not know is an error too, because saving
/// would drop it.
class RecordReader {
public:
    RecordReader(const JsonSource& source, const std::optional<QDir>& folder) : m_source(source), m_folder(folder) {}

    Result<Document> readAll()
    {
        Document document;
        readObject(m_source.root(), [&] {
            member("format");
            member("version");
            Settings settings;
            optional("settings", settings, Settings());
            if (const Status valid = RecordChecker(document).check(settings); !valid)
                fail(valid.error().message);
            document.put(settings);
            forEachTable([&]<class Record>(const char* key, const Record&) { readTable<Record>(key, document); });
        });
        if (m_error)
            return failure(*m_error);
        return document;
    }

    /// Of a source that is just one record. Its values are not checked.
    template <class Record>
    Result<Record> readOne()
    {
        Record record;
        m_cursor.where = &m_source.root();
        read(m_source.root(), record);
        if (m_error)
            return failure(*m_error);
        return record;
    }

    void required(const char* key, auto& value, auto... /*range*/)
    {
        if (const JsonValue* json = member(key))
            read(*json, value);
        else
            fail(Text::tr("%1 is missing").arg(quotedKey(key)));
    }

    void optional(const char* key, auto& value, const auto& whenAbsent, auto... /*range*/)
    {
        value = whenAbsent;
        if (const JsonValue* json = member(key))
            read(*json, value);
    }

private:
    struct Cursor {
        const JsonValue* object = nullptr;
        const JsonValue* where = nullptr; ///< What an error gives the line of.
        std::string_view key;
        QVarLengthArray<const JsonValue*, 12> used;
    };

    template <class Record>
    void readTable(const char* key, Document& document)
    {
        const JsonValue* records = member(key);
        if (!records || !expect(records->IsArray(), QT_TRANSLATE_NOOP("chicane::Text", "a list")))
            return;
        RecordChecker checker(document);
        for (const auto* json = records->Begin(); json != records->End() && !m_error; ++json) {
            Record record;
            if (json->IsObject() && !json->ObjectEmpty())
                m_cursor.where = json;
            read(*json, record);
            if (m_error)
                return;
            if (document.find(record.id))
                fail(Text::tr("the id %1 is used twice").arg(quoted(record.id.toString())));
            document.put(record);
        }
        // Only now, as a prefab may come before its parts.
        const auto* json = records->Begin();
        for (auto record = document.all<Record>().begin(); record != document.all<Record>().end() && !m_error;
             ++record) {
            m_cursor.where = json++;
            if (const Status valid = checker.check(*record); !valid)
                fail(valid.error().message);
        }
    }

    void readObject(const JsonValue& json, const auto& readMembers)
    {
        if (!expect(json.IsObject(), QT_TRANSLATE_NOOP("chicane::Text", "a record in braces")))
            return;
        const Cursor outer = std::exchange(m_cursor, {&json, json.ObjectEmpty() ? m_cursor.where : &json, {}, {}});
        readMembers();
        for (auto entry = json.MemberBegin(); entry != json.MemberEnd() && !m_error; ++entry) {
            if (m_cursor.used.contains(&entry->value))
                continue;
            m_cursor.where = &entry->name;
            const bool repeated = json.FindMember(entry->name) != entry;
            fail((repeated ? Text::tr("%1 is given twice") : Text::tr("%1 is not a field here"))
                     .arg(quotedKey(viewOf(entry->name))));
        }
        m_cursor = outer;
    }

    const JsonValue* member(const char* key)
    {
        const auto entry = m_cursor.object->FindMember(key);
        if (entry == m_cursor.object->MemberEnd())
            return nullptr;
        m_cursor.key = key;
        m_cursor.where = &entry->name;
        m_cursor.used.append(&entry->value);
        return &entry->value;
    }

    void fail(const QString& cause)
    {
        if (!m_error)
            m_error = onLine(m_source.lineOf(*m_cursor.where), cause);
    }

    bool expect(bool holds, const char* what)
    {
        if (!holds)
            fail(Text::tr("%1 must be %2").arg(quotedKey(m_cursor.key), Text::tr(what)));
        return holds;
    }

    void read(const JsonValue& json, double& number)
    {
        if (expect(json.IsNumber(), QT_TRANSLATE_NOOP("chicane::Text", "a number")))
            number = json.GetDouble();
    }

    void read(const JsonValue& json, float& number)
    {
        double exact = 0;
        read(json, exact);
        number = float(std::clamp(exact, -1e30, 1e30));
    }

    void read(const JsonValue& json, int& number)
    {
        double exact = 0;
        read(json, exact);
        if (expect(exact == std::floor(exact) && std::abs(exact) <= std::numeric_limits<int>::max(),
                   QT_TRANSLATE_NOOP("chicane::Text", "a whole number of up to 9 digits")))
            number = int(exact);
    }

    void read(const JsonValue& json, QByteArray& bytes)
    {
        QString text;
        read(json, text);
        const auto decoded = QByteArray::fromBase64Encoding(text.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        if (expect(bool(decoded), QT_TRANSLATE_NOOP("chicane::Text", "Base64")))
            bytes = *decoded;
    }

    void read(const JsonValue& json, Properties& properties)
    {
        if (!expect(json.IsObject(), QT_TRANSLATE_NOOP("chicane::Text", "a record in braces")))
            return;
        for (const auto& [key, value] : json.GetObject()) {
            QString name;
            read(key, name);
            m_cursor.key = viewOf(key);
            if (properties.contains(name))
                fail(Text::tr("%1 is given twice").arg(quoted(name)));
            else if (value.IsBool())
                properties.insert(name, value.GetBool());
            else if (value.IsNumber())
                properties.insert(name, value.GetDouble());
            else if (expect(value.IsString(), QT_TRANSLATE_NOOP("chicane::Text", "a number, text, true or false")))
                read(value, properties[name].emplace<QString>());
        }
    }

    void read(const JsonValue& json, bool& truth)
    {
        if (expect(json.IsBool(), QT_TRANSLATE_NOOP("chicane::Text", "true or false")))
            truth = json.GetBool();
    }

    void read(const JsonValue& json, QString& text)
    {
        if (expect(json.IsString(), QT_TRANSLATE_NOOP("chicane::Text", "text in quotes")))
            text = QString::fromUtf8(json.GetString(), json.GetStringLength());
    }

    void read(const JsonValue& json, Asset& asset)
    {
        read(json, asset.path);
        if (m_folder && !asset.isBundled() && !asset.path.isEmpty())
            asset.path = QDir::cleanPath(m_folder->absoluteFilePath(asset.path.replace(u'\\', u'/')));
    }

    void read(const JsonValue& json, Colour& colour)
    {
        static const QRegularExpression hexColour(QRegularExpression::anchoredPattern("#[0-9a-fA-F]{6}"));
        QString text;
        read(json, text);
        if (expect(hexColour.match(text).hasMatch(),
                   QT_TRANSLATE_NOOP("chicane::Text", "a colour such as \"#3a86d4\"")))
            colour.rgb = text.sliced(1).toUInt(nullptr, 16) | ~RGB_MASK;
    }

    std::uint64_t readId(std::string_view text)
    {
        constexpr size_t longest = 12;
        std::uint64_t id = 0;
        const char* end = std::from_chars(text.data(), text.data() + text.size(), id, 36).ptr;
        expect(id != 0 && text.size() <= longest && end == text.data() + text.size(),
               QT_TRANSLATE_NOOP("chicane::Text", "an id in quotes, of 1 to 12 letters and digits and other than 0"));
        return id;
    }

    void read(const JsonValue& json, Leg& leg)
    {
        const std::string_view text = json.IsString() ? viewOf(json) : "";
        leg.reversed = text.starts_with('-');
        leg.road = {readId(text.substr(leg.reversed ? 1 : 0))};
    }

    template <class Record>
    void read(const JsonValue& json, Id<Record>& id)
    {
        id = {readId(json.IsString() ? viewOf(json) : "")};
    }

    template <class T>
    void read(const JsonValue& json, std::optional<T>& value)
    {
        read(json, value.emplace());
    }

    template <class T>
    void read(const JsonValue& json, QList<T>& values)
    {
        if (!expect(json.IsArray(), QT_TRANSLATE_NOOP("chicane::Text", "a list")))
            return;
        values.clear();
        for (const JsonValue& item : json.GetArray())
            read(item, values.emplaceBack());
    }

    template <class T>
    void read(const JsonValue& json, T& value)
    {
        if constexpr (std::is_enum_v<T>) {
            const auto names = namesOf(value);
            const auto name = std::find(names.begin(), names.end(), json.IsString() ? viewOf(json) : "");
            if (name != names.end()) {
                value = T(name - names.begin());
                return;
            }
            QStringList allowed;
            std::transform(names.begin(), names.end(), std::back_inserter(allowed), quotedKey);
            fail(Text::tr("%1 must be one of %2").arg(quotedKey(m_cursor.key), allowed.join(", ")));
        } else {
            readObject(json, [&] { describe(*this, value); });
        }
    }

    const JsonSource& m_source;
    std::optional<QDir> m_folder;
    Cursor m_cursor;
    std::optional<Error> m_error;
};

} // namespace chicane
