#include "tests/ui/shell/shell_journeys.h"

#include <QAccessible>
#include <QTranslator>

namespace chicane {

class KeyboardTest : public QObject {
    Q_OBJECT

    /// Makes every word 40% longer, as Italian and Finnish can.
    class Lengthener : public QTranslator {
    public:
        bool isEmpty() const override { return false; }
        QString translate(const char* context, const char* source, const char* /*comment*/,
                          int /*count*/) const override
        {
            const QString text = QString::fromUtf8(source);
            const bool ofQt = context[0] == 'Q' && QChar::isUpper(context[1]);
            if (ofQt || text.size() < 5 || text.contains(u'/') || text.contains(u'*'))
                return {};
            QStringList words = text.split(u' ');
            for (QString& word : words)
                word += word.contains(u'%') ? QString() : QString(std::lround(0.4 * double(word.size())), u'a');
            return words.join(u' ');
        }
    };

    static bool isControl(const QQuickItem& item)
    {
        const std::array types{"QQuickAbstractButton", "QQuickTextInput", "QQuickComboBox", "QQuickSlider",
                               "chicane::CanvasItem"};
        return item.activeFocusOnTab() ||
               std::any_of(types.begin(), types.end(), [&](const char* type) { return item.inherits(type); });
    }

    static QString describe(const QQuickItem& item)
    {
        return QString("%1 %2 in %3")
            .arg(item.metaObject()->className(), item.objectName(), item.parentItem()->metaObject()->className());
    }

private slots:
    static void cleanup() { QSettings().clear(); }

    static void everyControlHasAnAccessibleName()
    {
        WindowDriver user(sampleProject("coast"));
        QSet<QString> nameless;
        int controls = 0;
        tourTheWindow(user, [&](const QString& place) {
            for (QQuickItem* item : visibleItems(user.window()->contentItem())) {
                if (!isControl(*item))
                    continue;
                ++controls;
                const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(item);
                if (face == nullptr || face->text(QAccessible::Name).trimmed().isEmpty())
                    nameless.insert(describe(*item) + " at " + place);
            }
        });
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.values().mid(0, 10).join('\n')));
        QVERIFY(controls > 1000);
    }

    static void longerWordsAreNotCutShort()
    {
        Lengthener longer;
        QCoreApplication::installTranslator(&longer);
        WindowDriver user(sampleProject("coast"));
        QSet<QString> cut;
        tourTheWindow(user, [&](const QString&) {
            for (const QQuickItem* item : visibleItems(user.window()->contentItem())) {
                const bool isText = item->inherits("QQuickText");
                // Names of files, which can be any length, give way at their start.
                const bool elided =
                    item->property("truncated").toBool() && item->property("elide").toInt() != Qt::ElideLeft;
                const bool outside = item->mapToScene({item->width(), 0}).x() > user.window()->width() + 1;
                const bool overflows = item->inherits("QQuickAbstractButton") && item->property("iconName").isValid() &&
                                       item->width() < item->implicitWidth() - 16;
                if ((isText && (elided || outside)) || overflows)
                    cut.insert(item->property("text").toString());
            }
        });
        for (const QString& text : cut)
            qInfo("cut short: %s", qPrintable(text));
        QVERIFY(cut.isEmpty());
    }

    static void tabGoesRoundTheWindowWithARingThatStaysInView()
    {
        WindowDriver user(threeLegs());
        QStringList stops;
        QSet<const QQuickItem*> seen;
        for (user.key("Tab"); !seen.contains(user.window()->activeFocusItem()); user.key("Tab")) {
            const QQuickItem* focus = user.window()->activeFocusItem();
            QVERIFY2(user.find("focusRing") && user.find("focusRing")->parentItem() == focus,
                     qPrintable(describe(*focus)));
            QVERIFY2(user.window()->contentItem()->contains(focus->mapToScene({2, 2})), qPrintable(describe(*focus)));
            seen.insert(focus);
            stops.append(focus->objectName());
        }
        qsizetype last = -1;
        for (const QString name :
             {"tool.select", "plan", "preview", "horizon", "bend.0.0", "outline.Project settings", "library.Olive"}) {
            QVERIFY2(stops.indexOf(name) > last, qPrintable(name + " in " + stops.join(' ')));
            last = stops.indexOf(name);
        }
        user.click("plan");
        QVERIFY(!user.find("focusRing"));
    }

    static void spacePressesTheButtonThatHasTheFocus()
    {
        WindowDriver user(threeLegs());
        for (int presses = 0; presses < 40 && focusName(user) != "tool.measure"; ++presses)
            user.key("Tab");
        user.key("Space");
        QCOMPARE(user.workspace().plan().toolId(), "measure");
        QVERIFY(!user.workspace().driving()->active());
        QCOMPARE(focusName(user), "tool.measure");
    }

    static void menusWorkByKeyboard()
    {
        WindowDriver user(threeLegs());
        user.key("F10");
        QCOMPARE(focusName(user), "menu.file.new");
        user.key("Right");
        QVERIFY(offered(user).contains("edit.undo") && !offered(user).contains("file.new"));
        for (int presses = 0; presses < 10 && focusName(user) != "menu.edit.selectAll"; ++presses)
            user.key("Down");
        user.key("Return");
        QVERIFY(offered(user).isEmpty() && !user.editor().selection().empty());
    }

    static void afterEscapeTheNextClickOpensAnyMenu()
    {
        WindowDriver user(threeLegs());
        for (const auto& [menu, entry] : QList<std::pair<QString, QString>>{
                 {"File", "file.new"}, {"Edit", "edit.undo"}, {"Edit", "edit.undo"}, {"Help", "help.keys"}}) {
            user.openMenu(menu);
            QVERIFY2(offered(user).contains(entry), qPrintable(menu));
            user.key("Esc");
            QVERIFY(offered(user).isEmpty());
        }
    }
};

CHICANE_SUITE(KeyboardTest)

} // namespace chicane

#include "keyboard_test.moc"
