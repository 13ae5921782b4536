#pragma once

#include "core/tools/overlay.h"

#include <QColor>
#include <QFont>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace chicane {

/// The colours and type of QML, the painted views and the system dialogs. The scheme is the whole program's.
class Theme : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QColor window READ window NOTIFY changed)
    Q_PROPERTY(QColor panel READ panel NOTIFY changed)
    Q_PROPERTY(QColor stripe READ stripe NOTIFY changed)
    Q_PROPERTY(QColor raised READ raised NOTIFY changed)
    Q_PROPERTY(QColor hover READ hover NOTIFY changed)
    Q_PROPERTY(QColor line READ line NOTIFY changed)
    Q_PROPERTY(QColor text READ text NOTIFY changed)
    Q_PROPERTY(QColor dimText READ dimText NOTIFY changed)
    Q_PROPERTY(QColor disabledText READ disabledText NOTIFY changed)
    Q_PROPERTY(QColor accent READ accent NOTIFY changed)
    Q_PROPERTY(QColor accentWash READ accentWash NOTIFY changed)
    Q_PROPERTY(QColor primary READ primary CONSTANT)
    Q_PROPERTY(QColor primaryText READ primaryText CONSTANT)
    Q_PROPERTY(QColor camera READ camera NOTIFY changed)
    Q_PROPERTY(QColor warning READ warning NOTIFY changed)
    Q_PROPERTY(QColor warningWash READ warningWash NOTIFY changed)
    Q_PROPERTY(QColor scrim READ scrim NOTIFY changed)
    Q_PROPERTY(QColor shade READ shade NOTIFY changed)
    Q_PROPERTY(double inkDarkening READ inkDarkening NOTIFY changed)
    Q_PROPERTY(QFont font READ font CONSTANT)
    Q_PROPERTY(int rowHeight READ rowHeight CONSTANT)

public:
    enum class Scheme { Dark, Light };
    /// What marks are drawn on. Pictures of the world look the same in both schemes, and so do the marks on them.
    enum class Backdrop { Picture, Plot };

    using QObject::QObject;

    static Scheme scheme();
    /// Takes up the scheme that the user last chose.
    static void restore();
    static void choose(Scheme scheme);
    /// Tells QML if the scheme has changed.
    void refresh();

    static QColor window() { return either(0x131519, 0xe4e7ec); }
    static QColor panel() { return either(0x1d2026, 0xfafbfc); }
    static QColor plot() { return either(0x131519, 0xffffff); }
    static QColor stripe() { return either(0x22252c, 0xf1f3f6); }
    static QColor raised() { return either(0x292d35, 0xebedf1); }
    static QColor hover() { return either(0x343944, 0xd8dce3); }
    static QColor line() { return either(0x333842, 0xc3c9d3); }
    static QColor text() { return either(0xdde0e6, 0x1b1e24); }
    static QColor dimText() { return either(0x9fa6b3, 0x505766); }
    static QColor disabledText() { return either(0x575d69, 0x979eab); }
    static QColor accent() { return either(0xffb02e, 0x8c4a00); }
    static QColor accentWash() { return either(0x43371f, 0xfde5bb); }
    static QColor primary() { return {0xffb02e}; }
    static QColor primaryText() { return {0x131519}; }
    static QColor camera() { return either(0x55c4ff, 0x005c99); }
    static QColor stage() { return either(0x86dd92, 0x17682b); }
    static QColor curve() { return either(0xc79bff, 0x6a3bb8); }
    static QColor warning() { return either(0xff8778, 0xad2018); }
    static QColor warningWash() { return either(0x47221e, 0xfbdcd8); }
    /// Behind text that lies over a picture.
    static QColor scrim() { return scheme() == Scheme::Dark ? QColor(12, 14, 17, 170) : QColor(250, 251, 252, 225); }
    /// Over the window, behind a dialog.
    static QColor shade() { return {12, 14, 17, scheme() == Scheme::Dark ? 170 : 110}; }
    /// Around a texture, where the marks of a picture are drawn.
    static QColor easel() { return either(0x131519, 0x565c68); }

    /// What makes the bright colour of a run or a span legible in this scheme.
    static double inkDarkening() { return scheme() == Scheme::Dark ? 1 : 2.3; }
    static QColor legible(const QColor& bright) { return bright.darker(qRound(100 * inkDarkening())); }

    static int rowHeight() { return 24; }
    static QFont font();
    static QColor colourOf(Ink ink, Backdrop backdrop);
    static QColor outlineOn(Backdrop backdrop);

signals:
    void changed();

private:
    static QColor either(QRgb dark, QRgb light) { return {scheme() == Scheme::Dark ? dark : light}; }

    Scheme m_told = scheme();
};

} // namespace chicane
