#pragma once

#include <QStringList>

// Languages go by their codes, such as "it". An unknown code stands for English.

namespace chicane {

inline constexpr QLatin1StringView english("en");

/// One for each file in translations/.
QStringList availableLanguages();

/// What the user has chosen for the window. It is English until then, as no translation has been reviewed.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// Translates Chicane's text and Qt's from now on. Text that has been made already stays as it is.
void installLanguage(const QString& code);
bool isInstalledLanguage(const QString& code);

/// Text of the context "Language" in any language, installed or not.
QString inLanguage(const QString& code, const char* source);

} // namespace chicane
