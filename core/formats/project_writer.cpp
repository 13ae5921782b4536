#include "core/formats/project_file.h"

#include "core/formats/record_writer.h"

namespace chicane {

QByteArray writeProject(const Document& document, const std::optional<QDir>& folder)
{
    QByteArray out = "{\n\"format\":\"chicane\",\n\"version\":" + QByteArray::number(projectFormatVersion);
    JsonWriter json;
    RecordWriter writer(json, folder);
    const auto append = [&](const auto& record) {
        writer.write(record);
        json.moveTo(out);
    };
    out += ",\n\"settings\":";
    append(document.settings());
    forEachTable([&]<class Record>(const char* key, const Record&) {
        out += QByteArray(",\n\"") + key + "\":[";
        const char* separator = "\n";
        for (const Record& record : document.all<Record>()) {
            out += std::exchange(separator, ",\n");
            append(record);
        }
        out += "\n]";
    });
    return out += "\n}\n";
}

} // namespace chicane
