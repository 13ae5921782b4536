#include "app/workspace/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace chicane {
namespace {

constexpr QLatin1StringView languageKey("language");
constexpr QLatin1StringView translationsFolder(":/translations");

QString knownLanguage(const QString& code)
{
    return availableLanguages().contains(code) ? code : english;
}

void installTranslation(const QString& code, const QString& catalogue, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(code);
    if (translator->load(catalogue + u'_' + code, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList availableLanguages()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(translationsFolder).entryInfoList())
        codes.append(file.baseName().section(u'_', 1));
    return codes;
}

QString chosenLanguage()
{
    return knownLanguage(QSettings().value(languageKey).toString());
}

void chooseLanguage(const QString& code)
{
    QSettings().setValue(languageKey, code);
}

void installLanguage(const QString& code)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString known = knownLanguage(code);
    installTranslation(known, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // English has a translation too, for its plural forms.
    installTranslation(known, "chicane", translationsFolder);
}

bool isInstalledLanguage(const QString& code)
{
    return QCoreApplication::instance()->findChild<QTranslator*>(code) != nullptr;
}

QString inLanguage(const QString& code, const char* source)
{
    QTranslator translator;
    const QString text =
        translator.load("chicane_" + code, translationsFolder) ? translator.translate("Language", source) : QString();
    return text.isEmpty() ? QString::fromUtf8(source) : text;
}

} // namespace chicane
