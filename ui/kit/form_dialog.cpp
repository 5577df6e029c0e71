#include "ui/kit/form_dialog.h"

#include <QEvent>
#include <QtMath>

namespace gavestan {
namespace {

constexpr int formTitleSize = 23;
constexpr int formExplanationSize = 18;
constexpr int optionHeight = 54;
constexpr int leastOptionWidth = 128;

/// Lets a layout work in design pixels: it gives a height for each width, and is told its place.
class DesignItem : public QSpacerItem {
public:
    DesignItem(std::function<qreal(int)> heightFor, std::function<void(const QRectF&)> put)
        : QSpacerItem(1, 1, QSizePolicy::Expanding, QSizePolicy::Preferred),
          m_heightFor(std::move(heightFor)),
          m_put(std::move(put)) {}

    bool isEmpty() const override { return false; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int room) const override { return qCeil(m_heightFor(room)); }
    void setGeometry(const QRect& place) override { m_put(place); }

private:
    std::function<qreal(int)> m_heightFor;
    std::function<void(const QRectF&)> m_put;
};

QBoxLayout* newBox(QBoxLayout::Direction direction, int spacing) {
    auto* box = new QBoxLayout(direction);
    box->setSpacing(spacing);
    return box;
}

} // namespace

FormDialog::FormDialog(const Phrase& title, qreal width, QWidget* parent)
    : Dialog(title, {width, 0}, parent), m_wantedWidth(width) {}

void FormDialog::setBanner(QWidget* banner, qreal height) {
    m_banner = banner;
    m_bannerHeight = height;
}

void FormDialog::addRow(const Phrase& title, const Phrase& explanation, const std::vector<RadioRow>& groups) {
    Row& row = m_rows.emplace_back();
    row.labels.append(makeLabel(title, {formTitleSize, colour::ink, Align::Start}, this));
    if (explanation) {
        row.labels.append(
            makeLabel(explanation, {formExplanationSize, colour::quietInk, Align::Start}, this));
    }
    for (const RadioRow& options : groups) {
        row.groups.append(addRadios(title, options));
    }
}

void FormDialog::arrange() {
    const ReaderScope reader(readerOf(*this));
    const qreal room = roomIn(*this).width();
    const int width = qRound(std::min(room, m_wantedWidth * (readerOf(*this).isLarge ? largeTextZoom : 1)));
    const bool isNarrow = isPortrait(screenFrame(size()));

    QVBoxLayout form;
    form.setContentsMargins(30, 74, 26, 96);
    form.setSpacing(isNarrow ? 18 : 5);
    if (m_banner != nullptr) {
        form.addItem(new DesignItem([this](int /*width*/) { return m_bannerHeight; },
                                    [this](const QRectF& place) { put(m_banner, place); }));
    }
    const bool explains = std::ranges::any_of(m_rows, [](const Row& row) { return row.labels.size() > 1; });
    const int loneGroupsShare = explains ? 44 : 72;
    for (const Row& row : m_rows) {
        const int optionsShare = row.groups.size() > 1 ? 84 : loneGroupsShare;
        QBoxLayout* line =
            isNarrow ? newBox(QBoxLayout::TopToBottom, 4) : newBox(QBoxLayout::LeftToRight, 16);
        line->addLayout(wordsOf(row), isNarrow ? 0 : 100 - optionsShare);
        line->addLayout(optionsOf(row, (width - 72) * (isNarrow ? 1 : optionsShare / 100.0)),
                        isNarrow ? 0 : optionsShare);
        form.addLayout(line);
    }
    const QSize panel(width, form.heightForWidth(width));
    setPanelSize(panel);
    form.setGeometry({{}, panel});
}

void FormDialog::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        arrange();
    }
    Dialog::changeEvent(event);
}

QBoxLayout* FormDialog::wordsOf(const Row& row) {
    QBoxLayout* words = newBox(QBoxLayout::TopToBottom, 0);
    for (CachedDrawing* label : row.labels) {
        const int size = label == row.labels.first() ? formTitleSize : formExplanationSize;
        words->addItem(new DesignItem(
            [label, size](int width) { return textHeight(label->accessibleText().name(), size, width); },
            [this, label](const QRectF& place) { put(label, place); }));
    }
    return words;
}

/// Groups stand side by side for as long as they fit.
QBoxLayout* FormDialog::optionsOf(const Row& row, qreal width) {
    QBoxLayout* lines = newBox(QBoxLayout::TopToBottom, 2);
    QBoxLayout* line = nullptr;
    qsizetype optionsInLine = 0;
    for (const QList<Button*>& group : row.groups) {
        optionsInLine += group.size();
        if (line == nullptr || static_cast<qreal>(optionsInLine * leastOptionWidth) > width) {
            line = newBox(QBoxLayout::LeftToRight, 14);
            lines->addLayout(line);
            optionsInLine = group.size();
        }
        line->addItem(new DesignItem([](int /*width*/) { return optionHeight; },
                                     [this, group](const QRectF& place) {
                                         putInRow(group, middleOf(place, {place.width(), optionHeight}));
                                     }));
        line->setStretch(line->count() - 1, static_cast<int>(group.size()));
    }
    return lines;
}

void addLanguageLabels(Dialog::RadioRow& options) {
    for (std::size_t language = 0; language < languageCodes.size(); ++language) {
        options.labels.emplace_back([language] { return nativeName(static_cast<Language>(language)); });
    }
}

Dialog::RadioRow switchOptions(const QString& name, bool isOn, const std::function<void(bool)>& turn) {
    return {.name = name,
            .labels = {[] { return Tr::tr("On"); }, [] { return Tr::tr("Off"); }},
            .chosen = isOn ? 0 : 1,
            .choose = [turn](int option) { turn(option == 0); }};
}

} // namespace gavestan
