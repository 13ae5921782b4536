#include "core/formats/project_file.h"

#include "core/formats/json.h"
#include "core/model/schema.h"

namespace chicane {
namespace {

class RecordWriter {
public:
    explicit RecordWriter(const QDir& folder) : m_folder(folder) {}

    void appendTo(QByteArray& out, const auto& record)
    {
        write(record);
        m_json.moveTo(out);
    }

    void required(const char* key, const auto& value, auto... /*range*/)
    {
        m_json.key(key);
        write(value);
    }

    void optional(const char* key, const auto& value, const auto& whenAbsent, auto... /*range*/)
    {
        if (value != whenAbsent)
            required(key, value);
    }

private:
    void write(double number) { m_json.value(number); }
    void write(float number) { m_json.value(number); }
    void write(int number) { m_json.value(qsizetype(number)); }
    void write(const QByteArray& bytes) { write(QString::fromLatin1(bytes.toBase64())); }
    void write(bool truth) { m_json.value(truth); }
    void write(const QString& text) { m_json.value(text); }
    void write(Leg leg) { write(leg.reversed ? u'-' + leg.road.toString() : leg.road.toString()); }
    void write(Colour colour) { write(QStringLiteral("#%1").arg(colour.rgb & RGB_MASK, 6, 16, QChar(u'0'))); }

    void write(const Asset& asset)
    {
        write(asset.isBundled() || asset.path.isEmpty() ? asset.path : m_folder.relativeFilePath(asset.path));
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

    QDir m_folder;
    JsonWriter m_json;
};

} // namespace

QByteArray writeProject(const Document& document, const QDir& folder)
{
    QByteArray out = "{\n\"format\":\"chicane\",\n\"version\":" + QByteArray::number(projectFormatVersion);
    RecordWriter writer(folder);
    out += ",\n\"settings\":";
    writer.appendTo(out, document.settings());
    forEachTable([&]<class Record>(const char* key, const Record&) {
        out += QByteArray(",\n\"") + key + "\":[";
        const char* separator = "\n";
        for (const Record& record : document.all<Record>()) {
            out += std::exchange(separator, ",\n");
            writer.appendTo(out, record);
        }
        out += "\n]";
    });
    return out += "\n}\n";
}

} // namespace chicane
