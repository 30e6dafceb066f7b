#include "games/interloper/menu/rule_names.h"

#include "games/engine/look/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace tricade::interloper {
namespace {

class SmallPrintDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        painter->save();
        painter->setFont(theme::font(Typeface::Body, 10));
        painter->setPen(option.state.testFlag(QStyle::State_Selected)
                            ? option.palette.highlightedText().color()
                            : theme::dimText);
        painter->drawText(option.rect.adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data(ruleIdRole).toString());
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(60, 6);
    }
};

} // namespace

QString presetIdOf(const RuleFile& file) {
    return file.path.isEmpty() && file.mix.isPlainPreset() ? file.mix.preset : QString();
}

void showRuleIds(QComboBox& box) {
    box.setItemDelegate(new SmallPrintDelegate(&box));
}

} // namespace tricade::interloper
