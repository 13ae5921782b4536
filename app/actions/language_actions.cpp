#include "app/actions/actions.h"

#include "app/workspace/language.h"
#include "app/workspace/workspace.h"

// Each language speaks for itself here, since whoever looks for it may not read the one in use.

namespace chicane {
namespace {

QString titleOfLanguage(const QString& code)
{
    //: Give the name of your own language.
    const QString name = inLanguage(code, QT_TRANSLATE_NOOP("Language", "English"));
    return code == english ? name : inLanguage(code, QT_TRANSLATE_NOOP("Language", "%1 (not yet reviewed)")).arg(name);
}

QString noticeOfLanguage(const QString& code)
{
    QStringList sentences;
    if (!isInstalledLanguage(code))
        sentences +=
            inLanguage(code, QT_TRANSLATE_NOOP("Language", "Chicane will use this language from its next start."));
    if (code != english)
        sentences +=
            inLanguage(code, QT_TRANSLATE_NOOP("Language", "This translation was made by a language model, and "
                                                           "has not yet been reviewed by native speakers."));
    return sentences.join("\n\n");
}

} // namespace

void addLanguageActions(Workspace& workspace)
{
    // Actions are asked after every edit, which is too often to read the settings.
    const auto chosen = std::make_shared<QString>(chosenLanguage());
    for (const QString& code : availableLanguages()) {
        const auto choose = [&workspace, code, chosen] {
            chooseLanguage(code);
            *chosen = code;
            if (const QString notice = noticeOfLanguage(code); !notice.isEmpty())
                workspace.files()->prompt()->show(
                    {.title = titleOfLanguage(code), .message = notice, .onlyTells = true});
        };
        workspace.actions()->add({.id = "language." + code,
                                  .text = titleOfLanguage(code),
                                  .icon = "language",
                                  .keys = {},
                                  .run = choose,
                                  .checked = [code, chosen] { return code == *chosen; }});
    }
}

} // namespace chicane
