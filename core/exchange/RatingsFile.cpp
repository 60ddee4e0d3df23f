#include "core/exchange/RatingsFile.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/exchange/CellValues.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace caveat {
namespace {

std::optional<double> ratingNumber(const QString &text)
{
    const std::optional<CellNumber> number = cellNumber(text.toStdString());
    return number ? std::optional(number->value) : std::nullopt;
}

QString categoryName(const QString &text)
{
    const std::optional<double> number = ratingNumber(text.trimmed());
    return number ? QString::number(*number, 'g', 15)
                  : text.simplified().normalized(QString::NormalizationForm_KC).toCaseFolded();
}

Read<QList<qsizetype>> raterColumns(const TableReader &table, const QStringList &named)
{
    static const QRegularExpression subjectColumn(
        uR"(^((subject|item|paper|study|case|patient|question|record|unit|row)[ _.-]?(id|no\.?|number)?|id|no\.?|#|doi|title|notes?|comments?|remarks?)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    QList<qsizetype> columns;
    for (const QString &name : named) {
        const Read<qsizetype> column = table.column(name);
        if (!column)
            return tl::unexpected(column.error());
        if (!columns.contains(*column))
            columns << *column;
    }
    const QStringList &names = table.layout().columns;
    for (qsizetype column = 0; named.isEmpty() && column < names.size(); ++column) {
        if (!names.at(column).isEmpty() && !names.at(column).trimmed().contains(subjectColumn))
            columns << column;
    }
    if (columns.size() < 2)
        return readFailure(Tr::tr("%1 needs a column for each of at least two raters.").arg(table.name()),
                           Remedy::Columns);
    return columns;
}

/// Gives each answer its place in the scale, which grows unless it was declared.
class Scale
{
public:
    explicit Scale(const QStringList &declared) : m_isDeclared(!declared.isEmpty())
    {
        for (const QString &category : declared)
            m_names << categoryName(category);
        m_names.removeDuplicates();
    }

    const QStringList &names() const { return m_names; }

    /// The error is the end of a sentence that begins with the cell's place.
    Expected<Rating> rate(std::string_view cell)
    {
        if (const auto known = m_cells.find(cell); known != m_cells.end())
            return known->second;
        const QString name = categoryName(cellText(cell));
        Rating rating;
        if (m_names.contains(name) || !isMissingCell(cell)) {
            if (!m_names.contains(name) && m_isDeclared)
                return failure(Tr::tr("“%1” is not one of the categories given.").arg(name.left(60)));
            if (!m_names.contains(name))
                m_names << name;
            if (m_names.size() > RatingsFile::maxCategories)
                return failure(
                    Tr::tr("there are more different answers than the limit of %1.").arg(RatingsFile::maxCategories));
            rating = static_cast<int>(m_names.indexOf(name));
        }
        return m_cells[std::string(cell)] = rating;
    }

private:
    bool m_isDeclared;
    QStringList m_names;
    std::map<std::string, Rating, std::less<>> m_cells;
};

void sortCategories(RatingsFile &file)
{
    const QStringList asFound = file.categories;
    file.ratings.isOrdered =
        std::ranges::all_of(asFound, [](const QString &name) { return ratingNumber(name).has_value(); });
    std::ranges::sort(file.categories, {}, [](const QString &name) { return std::pair(ratingNumber(name), name); });
    QList<int> places;
    for (const QString &name : asFound)
        places << static_cast<int>(file.categories.indexOf(name));
    for (Rating &rating : file.ratings.cells) {
        if (rating)
            rating = places.at(*rating);
    }
}

/// A column that mostly holds what no other does, and either never repeats itself or has nothing in common with two
/// or more others, is more likely the subjects' names or a remark.
std::optional<qsizetype> oddColumn(const Ratings &ratings)
{
    std::vector<std::set<int>> given(ratings.raters);
    std::vector<int> users(ratings.categories);
    for (size_t i = 0; i < ratings.cells.size(); ++i) {
        if (const Rating &rating = ratings.cells[i]; rating && given[i % ratings.raters].insert(*rating).second)
            ++users[*rating];
    }
    const size_t rows = ratings.cells.size() / ratings.raters;
    for (qsizetype rater = 0; rows >= 4 && rater < ratings.raters; ++rater) {
        const size_t own = std::ranges::count_if(given[rater], [&](int category) { return users[category] == 1; });
        const bool isApart = ratings.raters > 2 && own > 0 && own == given[rater].size();
        if (isApart || (given[rater].size() == rows && own * 3 > rows))
            return rater;
    }
    return std::nullopt;
}

} // namespace

Read<RatingsFile> readRatings(const TableReader &table, const RatingChoices &choices)
{
    const Read<QList<qsizetype>> columns = raterColumns(table, choices.raters);
    if (!columns)
        return tl::unexpected(columns.error());
    RatingsFile file{.ratings = {.isOrdered = true}};
    for (const qsizetype column : *columns)
        file.raters << table.layout().columns.at(column);

    Scale scale(choices.categories);
    std::vector<Rating> &cells = file.ratings.cells;
    const Read<> read = table.forEachRow([&](const TableRow &row) -> Read<> {
        for (const qsizetype column : *columns) {
            const Expected<Rating> rating = scale.rate(row.cell(column));
            if (!rating)
                return readFailure(Tr::tr("%1: %2").arg(table.place(row.number, column), rating.error().message),
                                   Remedy::Columns);
            cells.push_back(*rating);
        }
        if (std::ssize(cells) > RatingsFile::maxRatings)
            return readFailure(Tr::tr("%1 has more than the limit of ten million ratings.").arg(table.name()));
        // Rated by no one.
        if (std::none_of(cells.end() - columns->size(), cells.end(), std::mem_fn(&Rating::has_value)))
            cells.resize(cells.size() - columns->size());
        return {};
    });
    if (!read)
        return tl::unexpected(read.error());

    file.categories = scale.names();
    file.ratings.categories = static_cast<int>(file.categories.size());
    file.ratings.raters = static_cast<int>(columns->size());
    if (choices.categories.isEmpty())
        sortCategories(file);
    if (const auto names = choices.raters.isEmpty() ? oddColumn(file.ratings) : std::nullopt)
        return readFailure(
            Tr::tr("In %1, the column “%2” does not seem to hold ratings. Say which columns are the raters.")
                .arg(table.name(), file.raters.at(*names)),
            Remedy::Columns);
    // Sorted, so any text comes before the numbers.
    const QStringList &found = file.categories;
    if (choices.categories.isEmpty() && !file.ratings.isOrdered && ratingNumber(found.last()))
        return readFailure(Tr::tr("%1 has “%2” among ratings that are numbers. Correct it, or give the categories.")
                               .arg(table.name(), found.first().left(60)),
                           Remedy::Columns);
    return file;
}

} // namespace caveat
