#include "app/window/application.h"

#include <QCoreApplication>
#include <QTranslator>

namespace chicane {

void setUpApplication()
{
    QCoreApplication::setOrganizationName("Chicane");
    QCoreApplication::setApplicationName("Chicane");
    QCoreApplication::setApplicationVersion(CHICANE_VERSION);

    // English needs a translation too, for its plural forms.
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(":/translations/chicane_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace chicane
