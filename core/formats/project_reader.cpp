#include "core/formats/project_file.h"

#include "core/formats/project_record_reader.h"

#include <QStringDecoder>

namespace chicane {
namespace {

Status checkHeader(const JsonValue& root)
{
    if (!root.HasMember("format") || root["format"] != "chicane")
        return failure(Text::tr(R"(not a Chicane project: it does not have "format": "chicane")"));
    const double version = root.HasMember("version") && root["version"].IsNumber() ? root["version"].GetDouble() : 0;
    if (version > projectFormatVersion)
        return failure(
            Text::tr(
                "saved by a newer version of Chicane (format %1; this one reads up to %2). Update Chicane to open it")
                .arg(exactNumber(version))
                .arg(projectFormatVersion));
    if (version != projectFormatVersion)
        return failure(Text::tr("\"version\" must be %1").arg(projectFormatVersion));
    return {};
}

} // namespace

Result<Document> readProject(const QByteArray& bytes, const std::optional<QDir>& folder)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    const QByteArray text = encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
    if (!QByteArrayView(text).trimmed().startsWith('{'))
        return failure(Text::tr("not a Chicane project: it does not begin with \"{\""));

    JsonSource source;
    return source.parse(text).and_then([&] { return checkHeader(source.root()); }).and_then([&] {
        return RecordReader(source, folder).readAll();
    });
}

} // namespace chicane
