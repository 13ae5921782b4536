#pragma once

#include "core/base/result.h"

#include <rapidjson/document.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <QByteArray>

#include <string_view>

namespace chicane {

using JsonValue = rapidjson::Value;

/// A parsed JSON text that can say which line a value came from.
class JsonSource {
public:
    JsonSource() = default;
    Q_DISABLE_COPY_MOVE(JsonSource)
    ~JsonSource() = default;

    /// Takes UTF-8. Errors name the line and the column.
    Status parse(const QByteArray& text);

    const JsonValue& root() const { return m_tree; }

    /// The line of a string or a key; for an object, that of its first key. 0 if it is neither.
    qsizetype lineOf(const JsonValue& value) const;

private:
    QByteArray m_text;
    QByteArray m_strings; ///< A copy that is parsed in place, so a string's address gives its position.
    rapidjson::Document m_tree;
};

inline std::string_view viewOf(const JsonValue& string)
{
    return {string.GetString(), string.GetStringLength()};
}

/// Writes compact JSON with the shortest exact numbers.
class JsonWriter {
public:
    JsonWriter() : m_writer(m_buffer) {}

    JsonWriter& key(const char* name);
    void value(double number);
    void value(float number);
    void value(bool truth) { m_writer.Bool(truth); }
    void value(qsizetype count) { m_writer.Int64(count); }
    void value(const QString& text);
    void value(std::string_view text) { m_writer.String(text.data(), rapidjson::SizeType(text.size())); }

    void object(const auto& writeMembers)
    {
        m_writer.StartObject();
        writeMembers();
        m_writer.EndObject();
    }

    void array(const auto& items, const auto& writeItem)
    {
        m_writer.StartArray();
        for (const auto& item : items)
            writeItem(item);
        m_writer.EndArray();
    }

    /// An array of values of any types.
    void tuple(const auto&... values)
    {
        m_writer.StartArray();
        (value(values), ...);
        m_writer.EndArray();
    }

    /// Appends the finished value to `out`, and is then ready for another.
    void moveTo(QByteArray& out);

private:
    rapidjson::StringBuffer m_buffer;
    rapidjson::Writer<rapidjson::StringBuffer> m_writer;
};

} // namespace chicane
