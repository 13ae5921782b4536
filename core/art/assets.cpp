#include "core/art/assets.h"

#include "core/art/libraries.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/images/decoding.h"
#include "core/model/each_record.h"

namespace chicane {
namespace {

/// Libraries and exports are assets too, but no images.
template <class Record>
void forEachImageFile(Record& record, const auto& visit)
{
    using Image = std::conditional_t<std::is_const_v<Record>, const Asset, Asset>;
    const auto visitFile = [&](Image& asset) {
        if constexpr (requires { record.library; }) {
            if (&asset == &record.library)
                return;
        }
        if (!asset.path.isEmpty() && !asset.isBundled())
            visit(asset);
    };
    if constexpr (Is<Record, Settings>) {
        if (record.reference)
            visitFile(record.reference->image);
    } else {
        forEachValue(record, visitFile);
    }
}

Document withImagesMoved(const Document& document, const QHash<QString, QString>& moves)
{
    Document result = document;
    const auto rewrite = [&](auto record) {
        forEachImageFile(record, [&](Asset& image) { image.path = moves.value(image.path, image.path); });
        result.put(record);
    };
    forEachRecord(document, rewrite);
    rewrite(document.settings());
    return result;
}

/// The copy's path. A file of that name with the same bytes is the copy already.
Result<QString> copyInto(const QDir& folder, const QString& source)
{
    return readFile(source).and_then([&](const QByteArray& bytes) -> Result<QString> {
        // A project may name any file as an image, and the folder is made to be passed on.
        if (const Result<QImage> image = decodeImage(bytes); !image)
            return failure(aboutFile(source, image.error()));
        if (!folder.mkpath("."))
            return failure(aboutFile(folder.path(), {Text::tr("the folder cannot be made")}));
        const QFileInfo name(source);
        QString path = folder.filePath(name.fileName());
        for (int number = 2; QFileInfo::exists(path); ++number) {
            if (readFile(path).value_or(QByteArray()) == bytes)
                return path;
            path = folder.filePath(
                QStringLiteral("%1-%2.%3").arg(name.completeBaseName(), QString::number(number), name.suffix()));
        }
        return writeFile(path, bytes).map([&] { return path; });
    });
}

} // namespace

QStringList imageFilesOf(const Document& document)
{
    std::set<QString> paths;
    const auto gather = [&](const auto& record) {
        forEachImageFile(record, [&](const Asset& image) { paths.insert(image.path); });
    };
    forEachRecord(document, gather);
    gather(document.settings());
    return {paths.begin(), paths.end()};
}

Document relinkImage(const Document& document, const QString& lost, const QString& found)
{
    const QDir folder = QFileInfo(found).dir();
    QHash<QString, QString> moves;
    for (const QString& path : imageFilesOf(document)) {
        const QString namesake = folder.filePath(QFileInfo(path).fileName());
        if (!fileExists(path) && fileExists(namesake))
            moves.insert(path, namesake);
    }
    moves.insert(lost, found);
    return withImagesMoved(document, moves);
}

Collection collectAssets(const Document& document, const QString& projectPath)
{
    const QFileInfo project(projectPath);
    const QDir home = project.absoluteDir();
    const QDir folder(home.filePath(project.completeBaseName() + "-assets"));
    const auto isElsewhere = [&](const QString& path) {
        const QString relative = home.relativeFilePath(path);
        return relative.startsWith(u"../") || QDir::isAbsolutePath(relative);
    };

    QStringList failures;
    QHash<QString, QString> moves;
    for (const QString& path : imageFilesOf(document)) {
        if (!isElsewhere(path) && fileExists(path))
            continue;
        if (const Result<QString> copy = copyInto(folder, path))
            moves.insert(path, *copy);
        else
            failures.append(copy.error().message);
    }
    Document result = withImagesMoved(document, moves);
    for (const Asset& library : document.settings().libraries) {
        // A library that stayed linked would bring its own paths back.
        bool moved = false;
        forEachKindOfType([&]<class Type>(const Type&) {
            for (const Type& type : document.all<Type>())
                moved = moved || (type.library == library && type != result[type.id]);
        });
        if (moved || isElsewhere(library.path))
            result = unlinkLibrary(result, library);
    }
    return {result, moves.size(), failures};
}

} // namespace chicane
