#include "core/play/json_fields.h"

#include "core/base/text.h"

#include <QStringDecoder>

namespace chicane {

JsonFields::JsonFields(const QByteArray& bytes, const char* format)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    m_status = m_source.parse(encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes);
    const JsonValue& root = m_source.root();
    if (m_status && (!root.IsObject() || !root.HasMember("format") || root["format"] != format))
        m_status = failure(Text::tr(R"(the wrong kind of file: it does not have "format": "%1")").arg(format));
    if (number("version", {1, 1e9}) != 1)
        fail(Text::tr("is from a newer Chicane. Update Chicane to open this file"));
}

void JsonFields::fail(const QString& cause)
{
    if (m_status)
        m_status = failure(
            Text::tr("line %1: %2 %3").arg(m_source.lineOf(*m_key)).arg(quoted(QString(m_key->GetString())), cause));
}

const JsonValue& JsonFields::field(const char* key)
{
    if (!m_status)
        return m_none;
    const auto entry = m_source.root().FindMember(key);
    if (entry == m_source.root().MemberEnd()) {
        m_status = failure(Text::tr("%1 is missing").arg(quoted(QString(key))));
        return m_none;
    }
    m_key = &entry->name;
    if (std::any_of(entry + 1, m_source.root().MemberEnd(), [&](const auto& later) { return later.name == key; }))
        fail(Text::tr("is given twice"));
    return entry->value;
}

QString JsonFields::text(const char* key)
{
    const JsonValue& value = field(key);
    if (value.IsString())
        return QString::fromUtf8(value.GetString(), value.GetStringLength());
    fail(Text::tr("must be text in quotes"));
    return {};
}

double JsonFields::number(const char* key, Range range)
{
    const JsonValue& value = field(key);
    if (value.IsNumber() && range.contains(value.GetDouble()))
        return value.GetDouble();
    fail(Text::tr("must be a number from %1 to %2").arg(exactNumber(range.min), exactNumber(range.max)));
    return range.min;
}

Vec2 JsonFields::point(const char* key)
{
    const QList<double> pair = numbers(key, {-1e9, 1e9});
    if (pair.size() != 2)
        fail(Text::tr("must be two numbers"));
    return {pair.value(0), pair.value(1)};
}

std::uint64_t JsonFields::id(const char* key)
{
    const std::uint64_t id = text(key).toULongLong(nullptr, 36);
    if (id == 0)
        fail(Text::tr("must be an id of letters and digits"));
    return id;
}

qsizetype JsonFields::choice(const char* key, const QStringList& names)
{
    const qsizetype index = names.indexOf(text(key).trimmed().toLower());
    if (index < 0)
        fail(Text::tr("must be one of %1").arg(names.join(", ")));
    return std::max<qsizetype>(index, 0);
}

JsonValue::ConstArray JsonFields::list(const char* key)
{
    const JsonValue& value = field(key);
    if (!value.IsArray())
        fail(Text::tr("must be a list"));
    return (m_status ? value : m_none).GetArray();
}

QList<double> JsonFields::numbers(const char* key, Range range)
{
    QList<double> values;
    for (const JsonValue& item : list(key)) {
        if (!item.IsNumber() || !range.contains(item.GetDouble())) {
            fail(Text::tr("must hold numbers from %1 to %2").arg(exactNumber(range.min), exactNumber(range.max)));
            return {};
        }
        values.append(item.GetDouble());
    }
    return values;
}

JsonLines::JsonLines(const char* format) : m_out(QByteArray("{\n\"format\":\"") + format + "\",\n\"version\":1") {}

void JsonLines::add(const char* key, const std::function<void(JsonWriter&)>& write)
{
    m_out += QByteArray(",\n\"") + key + "\":";
    JsonWriter json;
    write(json);
    json.moveTo(m_out);
}

} // namespace chicane
