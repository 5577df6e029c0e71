#include "ui/kit/form_dialog.h"

#include <QEvent>
#include <QtMath>

#include <ranges>

namespace gavestan {
namespace {

constexpr qreal leastOptionWidth = 128;

/// Groups stand side by side for as long as they fit.
lay::Item optionsIn(const QList<QList<Button*>>& groups, qreal width) {
    lay::Items lines;
    std::vector<lay::Share> line;
    qsizetype optionsInLine = 0;
    for (const QList<Button*>& group : groups) {
        optionsInLine += group.size();
        if (!line.empty() && static_cast<qreal>(optionsInLine) * leastOptionWidth > width) {
            lines.push_back(lay::row(std::exchange(line, {}), 14));
            optionsInLine = group.size();
        }
        const auto count = static_cast<int>(group.size());
        line.push_back({lay::grid(lay::strips(group, 54), count, 2), count});
    }
    lines.push_back(lay::row(line, 14));
    return lay::column(lines, 2);
}

} // namespace

FormDialog::FormDialog(const Phrase& title, qreal width, QWidget* parent) : Dialog(title, width, parent) {
    setBody(std::bind_front(&FormDialog::rowsIn, this));
}

void FormDialog::addRow(const Phrase& title, const Phrase& explanation, const std::vector<RadioRow>& groups) {
    Row& row = m_rows.emplace_back();
    row.title = addLabel(title, {23, colour::ink, Align::Start});
    row.explanation = explanation ? addLabel(explanation, {18, colour::quietInk, Align::Start}) : nullptr;
    for (const RadioRow& options : groups) {
        row.groups.append(addRadios(title, options));
    }
}

lay::Item FormDialog::rowsIn(qreal width) const {
    const bool explains =
        std::ranges::any_of(m_rows, [](const Row& row) { return row.explanation != nullptr; });
    const auto mostOptions = std::ranges::max(
        m_rows | std::views::transform([](const Row& row) { return row.groups.first().size(); }));
    const int loneGroupsShare = std::clamp(
        qCeil(static_cast<qreal>(mostOptions) * leastOptionWidth * 90 / width), explains ? 44 : 72, 72);
    lay::Items rows{m_banner ? m_banner(width) : nullptr};
    for (const Row& row : m_rows) {
        const int share = row.groups.size() > 1 ? 84 : loneGroupsShare;
        lay::Item words = lay::column({lay::words(row.title), lay::words(row.explanation)}, 0);
        rows.push_back(isUpright() ? lay::column({words, optionsIn(row.groups, width)})
                                   : lay::row({{words, 100 - share},
                                               {optionsIn(row.groups, width * share / 100), share}}));
    }
    return lay::narrowed(lay::column(rows, isUpright() ? 18 : 4), width - 12, width);
}

void addLanguageLabels(Dialog::RadioRow& options) {
    for (std::size_t language = 0; language < languageCodes.size(); ++language) {
        options.labels.emplace_back([language] { return nativeName(static_cast<Language>(language)); });
    }
}

Dialog::RadioRow switchOptions(const QString& name, bool isOn, const std::function<void(bool)>& turn) {
    return {.name = name,
            .labels = {Tr::phrase("On"), Tr::phrase("Off")},
            .chosen = isOn ? 0 : 1,
            .choose = [turn](int option) { turn(option == 0); }};
}

} // namespace gavestan
