// An image or a library whose file is not there.

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/checks/check_context.h"
#include "core/images/loading.h"
#include "core/model/visiting.h"

#include <QDir>

namespace chicane {
namespace {

bool isMissing(const Asset& asset)
{
    return !asset.path.isEmpty() && !fileExists(pathOf(asset));
}

template <class Record>
void findMissingIn(const Record& record, Findings& found)
{
    forEachValue(record, [&](const Asset& image) {
        QString user = Text::tr("A span");
        // A type is whole without the library that it was copied from.
        if constexpr (requires { record.library; }) {
            if (&image == &record.library)
                return;
            user = quoted(record.name);
        }
        if (isMissing(image))
            found.push_back(
                {.message = Text::tr("%1 uses %2, which is missing").arg(user, QDir::toNativeSeparators(image.path)),
                 .culprits = {record.id},
                 .severity = Finding::Severity::Error,
                 .lostImage = image});
    });
}

/// The game needs none of these.
void findMissingIn(const Settings& settings, Findings& found)
{
    QStringList libraries;
    for (const Asset& library : settings.libraries) {
        if (isMissing(library))
            libraries.append(QDir::toNativeSeparators(library.path));
    }
    if (!libraries.isEmpty())
        found.push_back({Text::tr("These libraries are missing: %1").arg(libraries.join(", ")), {Settings::id}});
    if (settings.reference && isMissing(settings.reference->image)) {
        const Asset& image = settings.reference->image;
        found.push_back(
            {.message = Text::tr("The reference image %1 is missing").arg(QDir::toNativeSeparators(image.path)),
             .culprits = {Settings::id},
             .lostImage = image});
    }
}

void findMissingFiles(const CheckContext& context, const RecordId& record, Findings& found)
{
    std::visit([&](auto id) { findMissingIn(context.document()[id], found); }, record);
}

} // namespace

CheckRule missingAssetRule()
{
    return {.id = "missing-asset", .title = Text::tr("Missing asset"), .onFiles = findMissingFiles};
}

} // namespace chicane
