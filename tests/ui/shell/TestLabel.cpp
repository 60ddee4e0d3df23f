#include "tests/support/Library.h"
#include "tests/support/Testing.h"
#include "ui/common/Widgets.h"

namespace caveat::test {

class TestLabel : public QObject
{
    Q_OBJECT

private slots:
    /// QLabel draws the text, so any less would cut off its last line.
    void itAsksForTheHeightThatQLabelNeeds()
    {
        QRandomGenerator random(4);
        const QStringList breaks{u" "_s,        u"\n"_s, u"\n\n"_s, u" 心房颤动的预测 "_s,
                                 u"  ▲ é ✓ "_s, u"\t"_s, u"-"_s,    u"\r\n"_s};
        for (int round = 0; round < 400; ++round) {
            QString text = madeUpWords(random, 1 + random.bounded(30));
            for (int more = random.bounded(4); more > 0; --more)
                text += breaks.at(random.bounded(breaks.size())) + madeUpWords(random, random.bounded(30));
            Label label(text, static_cast<TextStyle>(random.bounded(5)));
            label.setIndent(random.bounded(2) == 0 ? -1 : 12);
            label.setContentsMargins(random.bounded(9), random.bounded(9), random.bounded(9), 0);
            if (random.bounded(2) == 0)
                label.setAlignment(Qt::AlignLeft | Qt::AlignTop);
            if (random.bounded(2) == 0)
                label.setTextInteractionFlags(Qt::TextSelectableByMouse);
            for (int i = 0; i < 3; ++i) {
                const int width = 120 + random.bounded(600);
                const int needed = label.QLabel::heightForWidth(width);
                const int asked = label.heightForWidth(width);
                QVERIFY2(asked >= needed && asked <= needed * 11 / 10 + 1,
                         qPrintable(u"%1 for %2: %3"_s.arg(asked).arg(needed).arg(text)));
            }
        }
    }
};

CAVEAT_TEST(TestLabel)

} // namespace caveat::test

#include "TestLabel.moc"
