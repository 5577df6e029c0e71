#include "ui/kit/layouts.h"

#include <QBoxLayout>
#include <QGridLayout>

namespace gavestan::lay {
namespace {

class DesignItem : public QSpacerItem {
public:
    using Place = std::function<QRectF(const QRectF& room)>;

    DesignItem(QWidget* widget, qreal ownWidth, std::function<qreal(qreal)> heightFor, Place place)
        : QSpacerItem(qRound(ownWidth), 1, QSizePolicy::Preferred, QSizePolicy::Preferred),
          m_widget(widget),
          m_height(std::move(heightFor)),
          m_place(std::move(place)) {}

    bool isEmpty() const override { return false; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int room) const override { return qCeil(m_height(room)); }
    void setGeometry(const QRect& room) override {
        Canvas::of(*m_widget).place(m_widget, m_place(room), Canvas::Side::Mirrored);
    }

private:
    QWidget* m_widget;
    std::function<qreal(qreal)> m_height;
    Place m_place;
};

Item itemFor(QWidget* widget, qreal width, const std::function<qreal(qreal)>& height,
             const DesignItem::Place& place) {
    return widget == nullptr || widget->isHidden() ? nullptr : new DesignItem(widget, width, height, place);
}

Item boxOf(QBoxLayout::Direction direction, const std::vector<Share>& shares, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setSpacing(spacing);
    for (auto [item, stretch] : shares) {
        if (item != nullptr) {
            layout->addItem(item);
            layout->setStretch(layout->count() - 1, stretch);
        }
    }
    return layout;
}

} // namespace

Item fitted(QWidget* widget, const std::function<qreal(qreal)>& height) {
    return itemFor(widget, 1, height, std::identity());
}

Item words(Label* label, qreal leastHeight) {
    return fitted(label, [=](qreal width) { return std::max(leastHeight, label->heightFor(width)); });
}

Item strip(QWidget* widget, qreal height) {
    return itemFor(
        widget, 1, [=](qreal) { return height; },
        [=](const QRectF& room) { return middleOf(room, {room.width(), height}); });
}

Item box(QWidget* widget, QSizeF size) {
    const auto within = [=](qreal width) { return size * std::min(1.0, width / size.width()); };
    return itemFor(
        widget, size.width(), [=](qreal width) { return within(width).height(); },
        [=](const QRectF& room) { return middleOf(room, within(room.width())); });
}

Item panel(Canvas* canvas, qreal height) {
    return itemFor(
        canvas, 1, [=](qreal) { return height; },
        [=](const QRectF& room) {
            const QRectF place = middleOf(room, {room.width(), height});
            canvas->setFrame({{}, place.size()});
            return place;
        });
}

Item gap(int size) {
    return new QSpacerItem(size, size, QSizePolicy::Fixed, QSizePolicy::Fixed);
}

Item rest() {
    return new QSpacerItem(0, 0, QSizePolicy::Minimum, QSizePolicy::Expanding);
}

Item column(const Items& items, int spacing) {
    std::vector<Share> shares;
    std::ranges::transform(items, std::back_inserter(shares), [](Item item) { return Share{item, 0}; });
    return boxOf(QBoxLayout::TopToBottom, shares, spacing);
}

Item row(const std::vector<Share>& shares, int spacing) {
    return boxOf(QBoxLayout::LeftToRight, shares, spacing);
}

Item grid(const Items& items, int columns, int spacing) {
    auto* layout = new QGridLayout;
    layout->setSpacing(spacing);
    for (Item item : items) {
        if (item != nullptr) {
            layout->addItem(item, layout->count() / columns, layout->count() % columns);
        }
    }
    for (int number = 0; number < columns; ++number) {
        layout->setColumnStretch(number, 1);
    }
    return layout;
}

Item narrowed(Item item, qreal width, qreal room) {
    Item outer = row({{item}});
    const int margin = qRound(std::max(0.0, room - width) / 2);
    outer->layout()->setContentsMargins(margin, 0, margin, 0);
    return outer;
}

QRectF put(Item item, const QRectF& room) {
    const std::unique_ptr<QLayoutItem> owned(item);
    const QRectF place(room.topLeft(), QSizeF(room.width(), item->heightForWidth(qRound(room.width()))));
    item->setGeometry(place.toRect());
    return place;
}

int columnsFor(qsizetype count, qreal leastWidth, qreal room) {
    const qreal cells = std::max(1.0, static_cast<qreal>(count));
    return qCeil(cells / std::ceil(cells / std::max(1.0, std::floor(room / leastWidth))));
}

} // namespace gavestan::lay
