#include "core/exchange/AnswerFiles.h"

#include "core/base/Literals.h"
#include "core/exchange/Workbook.h"

#include <QIODevice>
#include <QJsonDocument>

namespace caveat {
namespace {

QJsonArray answersWithQuotes(const AnswerTables &tables)
{
    QHash<int, QJsonArray> quotesByAnswer;
    const QJsonArray quotes = jsonOf(tables.quotes);
    for (const QJsonValue row : quotes) {
        QJsonObject quote;
        for (const auto field : {"text"_L1, "page"_L1, "line"_L1, "document"_L1})
            quote.insert(field, row[field]);
        quotesByAnswer[row["answer_number"_L1].toInt()] << quote;
    }
    QJsonArray answers;
    for (const auto &row : jsonOf(tables.answers)) {
        QJsonObject answer = row.toObject();
        answer.insert("quotes"_L1, quotesByAnswer.value(answer.take("answer_number"_L1).toInt()));
        answer.remove("pages"_L1);
        for (const auto field : {"applies"_L1, "come_back"_L1, "conflict"_L1})
            answer.insert(field, answer.value(field) == "yes"_L1);
        answers << answer;
    }
    return answers;
}

/// The elements of an array at the top of a document, which QJsonDocument could write only all at once.
class JsonElements
{
public:
    QByteArray textOf(const QJsonArray &more)
    {
        if (more.isEmpty())
            return {};
        QByteArray lines = QJsonDocument(more).toJson().trimmed().chopped(2).sliced(1).replace("\n", "\n    ");
        return std::exchange(m_isFirst, false) ? lines : lines.prepend(',');
    }

private:
    bool m_isFirst = true;
};

} // namespace

Expected<> writeAnswersCsv(QIODevice &file, const AnswerSource &source)
{
    bool isFirst = true;
    return source([&](const AnswerTables &tables) {
        if (std::exchange(isFirst, false))
            file.write(csvByteOrderMark.toByteArray() + csvHeader(tables.answers));
        file.write(csvRows(tables.answers));
    });
}

Expected<> writeAnswersXlsx(QIODevice &file, const AnswerSource &source)
{
    Workbook workbook;
    const auto add = [&](const AnswerTables &tables) {
        for (const DataTable *table : {&tables.answers, &tables.quotes, &tables.remarks, &tables.papers})
            workbook.add(*table);
    };
    return source(add).and_then([&] { return workbook.writeTo(file); });
}

Expected<> writeAnswersJson(QIODevice &file, const AnswerSource &source)
{
    JsonElements answers;
    JsonElements papers;
    JsonElements remarks;
    QByteArray papersText;
    QByteArray remarksText;
    file.write("{\n    \"answers\": [");
    const auto add = [&](const AnswerTables &tables) {
        file.write(answers.textOf(answersWithQuotes(tables)));
        papersText += papers.textOf(jsonOf(tables.papers));
        remarksText += remarks.textOf(jsonOf(tables.remarks));
    };
    return source(add).map([&] {
        file.write("\n    ],\n    \"papers\": [" + papersText + "\n    ],\n    \"remarks\": [" + remarksText
                   + "\n    ]\n}\n");
    });
}

} // namespace caveat
