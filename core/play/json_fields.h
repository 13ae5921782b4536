#pragma once

#include "core/base/range.h"
#include "core/formats/json.h"
#include "core/geometry/bounds.h"

#include <QStringList>

#include <optional>

namespace chicane {

/// Reads the fields of a replay or a pin, and keeps the first error. After one, getters return harmless values.
class JsonFields {
public:
    /// The file must say that it is of this `format`, in version 1.
    JsonFields(const QByteArray& bytes, const char* format);

    QString text(const char* key);
    double number(const char* key, Range range);
    Vec2 point(const char* key);
    std::uint64_t id(const char* key);
    /// The index of the value among `names`.
    qsizetype choice(const char* key, const QStringList& names);
    JsonValue::ConstArray list(const char* key);
    QList<double> numbers(const char* key, Range range);

    /// About the field that was last asked for.
    void fail(const QString& cause);
    const Status& status() const { return m_status; }

private:
    const JsonValue& field(const char* key);

    JsonSource m_source;
    const JsonValue m_none{rapidjson::kArrayType};
    const JsonValue* m_key = nullptr;
    Status m_status;
};

/// Writes what JsonFields reads, with a field on each line.
class JsonLines {
public:
    explicit JsonLines(const char* format);

    /// `write(json)` writes the field's value.
    void add(const char* key, const std::function<void(JsonWriter&)>& write);
    void addValue(const char* key, const auto& value)
    {
        add(key, [&](JsonWriter& json) { json.value(value); });
    }
    QByteArray bytes() const { return m_out + "\n}\n"; }

private:
    QByteArray m_out;
};

} // namespace chicane
