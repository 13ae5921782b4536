#include "core/formats/formats.h"

#include "core/base/files.h"
#include "core/base/text.h"

namespace chicane {
namespace {

const Format* firstFormat(const auto& suits)
{
    const auto found = std::find_if(formats().begin(), formats().end(), suits);
    return found == formats().end() ? nullptr : &*found;
}

/// The longest of the format's extensions that the path has, or nothing.
QString extensionIn(const QString& path, const Format& format)
{
    QString longest;
    for (const QString& extension : format.extensions) {
        if (extension.size() > longest.size() && path.endsWith(u'.' + extension, Qt::CaseInsensitive))
            longest = extension;
    }
    return longest;
}

} // namespace

const Format* writerNamed(const QString& name)
{
    return firstFormat([&](const Format& format) { return format.write && format.name == name; });
}

const Format* writerForPath(const QString& path)
{
    return firstFormat([&](const Format& format) { return format.write && !extensionIn(path, format).isEmpty(); });
}

const Format& readerFor(const QString& path, const QByteArray& bytes)
{
    const auto named = [&](const Format& format) { return format.read && !extensionIn(path, format).isEmpty(); };
    const Format* usual = firstFormat(named);
    const Format* claimant = firstFormat([&](const Format& format) {
        return (!usual || named(format)) && format.recognises && format.recognises(bytes);
    });
    if (claimant)
        return *claimant;
    return usual ? *usual : projectFormat();
}

QString titleOfFile(const QString& path)
{
    const QFileInfo file(path);
    qsizetype longest = 0;
    for (const Format& format : formats())
        longest = std::max(longest, extensionIn(path, format).size());
    return longest > 0 ? file.fileName().chopped(longest + 1) : file.completeBaseName();
}

Result<SourceFile> openSource(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) -> Result<SourceFile> {
        if (QByteArrayView(bytes).trimmed().isEmpty())
            return failure(aboutFile(path, {Text::tr("the file is empty")}));
        return SourceFile{path, bytes, &readerFor(path, bytes)};
    });
}

Result<Import> importFrom(const SourceFile& file, const ImportOptions& options, const Progress& progress)
{
    return file.format->read({file.bytes, file.path, options, progress}).map_error([&](const Error& error) {
        return aboutFile(file.path, error);
    });
}

Result<Document> loadDocument(const QString& path, const ImportOptions& options)
{
    return openSource(path)
        .and_then([&](const SourceFile& file) { return importFrom(file, options); })
        .map([](const Import& import) { return import.document; });
}

QStringList lossesOf(const Document& document, StageId stage, const Format& format, const Progress& progress)
{
    return format.losses ? format.losses({document, stage, {}, progress}) : QStringList();
}

Status saveDocument(const Document& document, StageId stage, const Format& format, const QString& path,
                    const Progress& progress)
{
    return format.write({document, stage, QFileInfo(path).absoluteDir(), progress})
        .and_then([&](const QByteArray& bytes) { return progress.report(1).map([&] { return bytes; }); })
        .map_error([&](const Error& error) { return aboutFile(path, error); })
        .and_then([&](const QByteArray& bytes) { return writeFile(path, bytes); });
}

} // namespace chicane
