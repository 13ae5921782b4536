#pragma once

#include "core/formats/json.h"
#include "core/model/schema.h"

#include <QDir>

namespace chicane {

/// Writes records and their values as JSON, by the fields that describe() lists.
class RecordWriter {
public:
    /// Leaves out the values that a reader of projects assumes. Images are relative to `folder`, if there is one.
    RecordWriter(JsonWriter& json, const std::optional<QDir>& folder) : m_json(json), m_folder(folder) {}

    /// For other programs, which know no defaults and cannot find places on roads: writes every other value that there
    /// is, but for those of some keys.
    void spellOutAllBut(std::set<std::string_view> keys) { m_unwanted = std::move(keys); }

    /// What is written can still be read as a record of a project.
    void spellOutDefaults() { m_spellsOutDefaults = true; }

    void required(const char* key, const auto& value, auto... /*range*/)
    {
        if (m_unwanted && (m_unwanted->contains(key) || isNothing(value)))
            return;
        m_json.key(key);
        write(value);
    }

    void optional(const char* key, const auto& value, const auto& whenAbsent, auto... /*range*/)
    {
        if (m_unwanted || value != whenAbsent || (m_spellsOutDefaults && !isNothing(value)))
            required(key, value);
    }

    void write(double number) { m_json.value(number); }
    void write(float number) { m_json.value(number); }
    void write(int number) { m_json.value(qsizetype(number)); }
    void write(const QByteArray& bytes) { write(QString::fromLatin1(bytes.toBase64())); }
    void write(bool truth) { m_json.value(truth); }
    void write(const QString& text) { m_json.value(text); }
    void write(Leg leg) { write(leg.reversed ? u'-' + leg.road.toString() : leg.road.toString()); }
    void write(Colour colour) { write(QStringLiteral("#%1").arg(colour.rgb & RGB_MASK, 6, 16, QChar(u'0'))); }

    /// The images that have been written, by the names that they were given.
    const QMap<QString, Asset>& images() const { return m_images; }

    void write(const Asset& asset)
    {
        const QString name = !m_folder || asset.isBundled() || asset.path.isEmpty()
                                 ? asset.path
                                 : m_folder->relativeFilePath(asset.path);
        m_images.insert(name, asset);
        write(name);
    }

    void write(const Properties& properties)
    {
        m_json.object([&] {
            for (const auto& [name, value] : properties.asKeyValueRange()) {
                write(name);
                std::visit([this](const auto& typed) { write(typed); }, value);
            }
        });
    }

    template <class Record>
    void write(Id<Record> id)
    {
        write(id.toString());
    }

    template <class T>
    void write(const std::optional<T>& value)
    {
        write(*value);
    }

    template <class T>
    void write(const QList<T>& values)
    {
        m_json.array(values, [this](const T& value) { write(value); });
    }

    template <class T>
    void write(const T& value)
    {
        if constexpr (std::is_enum_v<T>)
            m_json.value(namesOf(value)[size_t(value)]);
        else
            m_json.object([&] { describe(*this, value); });
    }

private:
    template <class T>
    static bool isNothing(const T& value)
    {
        if constexpr (std::is_same_v<T, Asset>)
            return value.path.isEmpty();
        else if constexpr (std::is_same_v<T, Place>)
            return true;
        else if constexpr (requires { value.operator bool(); })
            return !value;
        else
            return false;
    }

    JsonWriter& m_json;
    std::optional<QDir> m_folder;
    bool m_spellsOutDefaults = false;
    QMap<QString, Asset> m_images;
    std::optional<std::set<std::string_view>> m_unwanted;
};

} // namespace chicane
