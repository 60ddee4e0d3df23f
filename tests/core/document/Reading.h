#pragma once

#include "core/document/Document.h"
#include "tests/support/Papers.h"
#include "tests/support/Testing.h"

namespace caveat::test {

inline Document documentFrom(const QByteArray &bytes)
{
    const auto document = readDocument(sourceFile(bytes));
    if (!document)
        qWarning() << document.error().message;
    return document.value_or(Document());
}

/// A line for each sentence, with its section and role: "methods H Study design".
inline QString outlineOf(const Document &document)
{
    QString outline = u"\n"_s;
    for (const Sentence &sentence : document.sentences)
        outline += u"%1 %2 %3\n"_s.arg(nameOf(sentence.section), QStringView(u"BHCTF").sliced(int(sentence.role), 1),
                                       sentence.text);
    return outline;
}

/// The first sentence with these words, or an empty one.
inline Sentence sentenceWith(const Document &document, QStringView words)
{
    const auto found = std::ranges::find_if(document.sentences,
                                            [&](const Sentence &sentence) { return sentence.text.contains(words); });
    return found == document.sentences.end() ? Sentence() : *found;
}

/// Sets text down a column, as a typesetter would.
struct Column
{
    PlacedPage &page;
    double x = 50;
    double y = 90;
    double width = 240;
    double size = 9;
    double leading = 11;

    Column &text(const QString &words, Face face = Face::Regular, double otherSize = 0)
    {
        const double scale = otherSize > 0 ? otherSize / size : 1;
        const PlacedPage lines = wrapped({x, y, words, size * scale, face}, width, leading * scale);
        page << lines;
        y += leading * scale * double(lines.size());
        return *this;
    }

    Column &space(double lines = 1)
    {
        y += leading * lines;
        return *this;
    }

    Column &heading(const QString &words) { return space().text(words, Face::Bold); }

    /// A paragraph that opens with `label` in bold.
    Column &runIn(const QString &label, const QString &words)
    {
        const PlacedText bold{x, y, label + u' ', size, Face::Bold};
        const PlacedText first = wrapped({x + widthOf(bold), y, words, size}, width - widthOf(bold), leading).first();
        page << bold << first;
        return space().text(words.sliced(first.text.size())).space(0.5);
    }

    /// One line in which the parts between ^ signs are superscripts.
    Column &line(const QString &marked)
    {
        double left = x;
        bool raised = false;
        for (const QString &part : marked.split(u'^')) {
            page << PlacedText{left, raised ? y - 0.35 * size : y, part, raised ? 0.65 * size : size};
            left += widthOf(page.last());
            raised = !raised;
        }
        return space();
    }

    Column &row(const QStringList &cells)
    {
        for (qsizetype i = 0; i < cells.size(); ++i)
            page << PlacedText{x + width * double(i) / double(cells.size()), y, cells[i], size - 1.5};
        return space();
    }
};

/// Sentences of no importance, which differ with `seed`.
inline QString filler(int count, int seed = 0)
{
    const QStringList subjects{u"The nurses"_s, u"Two readers"_s, u"Our colleagues"_s, u"The clerks"_s,
                               u"Some doctors"_s};
    const QStringList objects{u"charts"_s, u"tracings"_s, u"letters"_s, u"samples"_s,
                              u"images"_s, u"records"_s,  u"forms"_s};
    QStringList sentences;
    for (int i = seed; i < seed + count; ++i)
        sentences << u"%1 went through the %2 of each ward in turn and noted what they found there."_s.arg(
            subjects[i % 5], objects[i % 7]);
    return sentences.join(u' ');
}

} // namespace caveat::test

/// Checks that the outline has these whole lines, one after the other.
#define VERIFY_LINES(outline, lines)                                                                                   \
    QVERIFY2(QString(outline).contains(u'\n' + QString::fromUtf16(lines) + u'\n'), qPrintable(outline))
