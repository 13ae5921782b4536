#pragma once

#include "core/tools/overlay.h"

#include <QColor>
#include <QFont>
#include <QObject>
#include <QPalette>
#include <QtQml/qqmlregistration.h>

namespace chicane {

/// The one set of colours and type, for QML, the painted views and the system dialogs.
class Theme : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QColor window READ window CONSTANT)
    Q_PROPERTY(QColor panel READ panel CONSTANT)
    Q_PROPERTY(QColor raised READ raised CONSTANT)
    Q_PROPERTY(QColor hover READ hover CONSTANT)
    Q_PROPERTY(QColor line READ line CONSTANT)
    Q_PROPERTY(QColor text READ text CONSTANT)
    Q_PROPERTY(QColor dimText READ dimText CONSTANT)
    Q_PROPERTY(QColor disabledText READ disabledText CONSTANT)
    Q_PROPERTY(QColor accent READ accent CONSTANT)
    Q_PROPERTY(QColor accentWash READ accentWash CONSTANT)
    Q_PROPERTY(QColor camera READ camera CONSTANT)
    Q_PROPERTY(QColor warning READ warning CONSTANT)
    Q_PROPERTY(QColor scrim READ scrim CONSTANT)
    Q_PROPERTY(QFont font READ font CONSTANT)
    Q_PROPERTY(int rowHeight READ rowHeight CONSTANT)

public:
    using QObject::QObject;

    static QColor window() { return {0x131519}; }
    static QColor panel() { return {0x1d2026}; }
    static QColor raised() { return {0x292d35}; }
    static QColor hover() { return {0x343944}; }
    static QColor line() { return {0x333842}; }
    static QColor text() { return {0xdde0e6}; }
    static QColor dimText() { return {0x969dab}; }
    static QColor disabledText() { return {0x575d69}; }
    static QColor accent() { return {0xffb02e}; }
    static QColor accentWash() { return {0x43371f}; }
    static QColor camera() { return {0x55c4ff}; }
    static QColor stage() { return {0x86dd92}; }
    static QColor warning() { return {0xff7a6b}; }
    static QColor scrim() { return {12, 14, 17, 170}; }
    static int rowHeight() { return 24; }

    static QFont font();
    static QColor colourOf(Ink ink);
    static QPalette widgetPalette();
};

} // namespace chicane
