#include "app/views/theme.h"
#include "tests/ui/shell/shell_journeys.h"

#include <QApplication>

namespace chicane {

class ThemeTest : public QObject {
    Q_OBJECT

    /// WCAG 2's relative luminance.
    static double luminance(const QColor& colour)
    {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    }

    static double contrast(const QColor& a, const QColor& b)
    {
        const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
        return std::max(ratio, 1 / ratio);
    }

    static int lightness(const QImage& picture)
    {
        return picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0).lightness();
    }

private slots:
    static void cleanup() { QSettings().clear(); }

    static void allTextMeetsLevelAaOnEverySurface()
    {
        for (const Theme::Scheme scheme : {Theme::Scheme::Light, Theme::Scheme::Dark}) {
            Theme::choose(scheme);
            QVERIFY(contrast(Theme::primaryText(), Theme::primary()) >= 4.5);
            for (const QColor& ink : {Theme::text(), Theme::dimText(), Theme::accent(), Theme::camera(), Theme::stage(),
                                      Theme::curve(), Theme::warning()}) {
                for (const QColor& surface :
                     {Theme::window(), Theme::panel(), Theme::plot(), Theme::stripe(), Theme::raised(), Theme::hover(),
                      Theme::accentWash(), Theme::warningWash()})
                    QVERIFY2(contrast(ink, surface) >= 4.5, qPrintable(ink.name() + " on " + surface.name()));
            }
        }
    }

    static void aLiveSwitchGivesWhatAFreshStartWould()
    {
        const QStringList parts{"profile", "lanes", "bend.0"};
        QList<QImage> switched;
        {
            WindowDriver user(threeLegs());
            QVERIFY(lightness(user.pictureOf("profile")) < 80);
            user.chooseFromMenu("Window", "theme.light");
            user.moveTo({0, 0});
            for (const QString& part : parts) {
                switched.append(user.pictureOf(part));
                QVERIFY2(lightness(switched.back()) > 170, qPrintable(part));
            }
            QCOMPARE(QApplication::palette().window().color(), Theme::panel());
            user.key("Ctrl+3");
            user.chooseFromMenu("Window", "theme.dark");
            QVERIFY(lightness(user.pictureOf("telemetry")) < 80);
            user.chooseFromMenu("Window", "theme.light");
        }
        const WindowDriver again(threeLegs());
        for (qsizetype i = 0; i < parts.size(); ++i)
            QVERIFY2(again.pictureOf(parts[i]) == switched[i], qPrintable(parts[i]));
    }
};

CHICANE_SUITE(ThemeTest)

} // namespace chicane

#include "theme_test.moc"
