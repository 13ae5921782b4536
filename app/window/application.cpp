#include "app/window/application.h"

#include "app/workspace/language.h"

#include <QCoreApplication>

namespace chicane {

void setUpApplication()
{
    QCoreApplication::setOrganizationName("Chicane");
    QCoreApplication::setApplicationName("Chicane");
    QCoreApplication::setApplicationVersion(CHICANE_VERSION);
    installLanguage(english);
}

} // namespace chicane
