#include "core/formats/formats.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/sage/sage_formats.h"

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
        return (usual == nullptr || named(format)) && format.recognises && format.recognises(bytes);
    });
    if (claimant)
        return *claimant;
    return usual ? *usual : projectFormat();
}

QStringList readableExtensions()
{
    QStringList extensions;
    for (const Format& format : formats()) {
        for (const QString& extension : format.read ? format.extensions : QStringList())
            extensions.append(u'.' + extension);
    }
    extensions.removeDuplicates();
    return extensions;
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
    Result<Import> import = file.format->read({file.bytes, file.path, options, progress});
    if (import && file.format->fitting == Fitting::None && options.fit != FitOptions())
        import->notes.append(Text::tr("the tolerance, scale, joining and closing apply only to real roads"));
    if (import && !file.format->readsGameFiles && options.game != GameFiles())
        import = withGameFiles(std::move(*import), options.game, progress.step(1, 1));
    if (import)
        return import;
    if (file.format == &projectFormat() && extensionIn(file.path, projectFormat()).isEmpty())
        return failure(aboutFile(file.path, {Text::tr("Chicane opens %1. This is none of those, nor a project (%2)")
                                                 .arg(readableExtensions().join(u' '), import.error().message)}));
    return failure(aboutFile(file.path, import.error()));
}

Result<Import> importFile(const QString& path, const ImportOptions& options)
{
    return openSource(path).and_then([&](const SourceFile& file) { return importFrom(file, options); });
}

Result<Document> loadDocument(const QString& path, const ImportOptions& options)
{
    return importFile(path, options).map([](const Import& import) { return import.document; });
}

Result<PreparedFile> prepareExport(const Document& document, StageId stage, const Format& format, const QString& path,
                                   const Progress& progress)
{
    const QDir folder = QFileInfo(path).absoluteDir();
    const double split = format.losses ? 0.7 : 1;
    const Result<QByteArray> bytes = format.write({document, stage, folder, progress.step(0, split)});
    if (!bytes)
        return failure(aboutFile(path, bytes.error()));
    return PreparedFile{path, *bytes,
                        format.losses ? format.losses({document, stage, folder, progress.step(split, 1)})
                                      : QStringList()};
}

Status saveDocument(const Document& document, StageId stage, const Format& format, const QString& path)
{
    return prepareExport(document, stage, format, path).and_then([](const PreparedFile& file) {
        return writeFile(file.path, file.bytes);
    });
}

} // namespace chicane
