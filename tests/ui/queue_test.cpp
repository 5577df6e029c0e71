#include "tests/support/test_main.h"
#include "ui/present/animation_queue.h"

#include <QSignalSpy>
#include <QTest>

namespace gavestan::test {

class QueueTest : public Suite {
    Q_OBJECT

    using State = AnimationQueue::State;

    static Step saying(const QString& line) {
        return Step(timing::slide).say([line] { return line; });
    }

    static QAbstractAnimation& clockOf(const AnimationQueue& queue) {
        return *queue.findChild<QAbstractAnimation*>();
    }

private slots:
    void playsStepsInOrderAndSettlesOnce() {
        TableModel table;
        AnimationQueue queue(table);
        const QSignalSpy settled(&queue, &AnimationQueue::settled);
        queue.play({saying("one"), saying("two")});
        QCOMPARE(table.line(), "one");
        clockOf(queue).setCurrentTime(timing::slide.duration);
        QCOMPARE(table.line(), "two");
        QCOMPARE(settled.size(), 0);
        clockOf(queue).setCurrentTime(timing::slide.duration);
        QCOMPARE(settled.size(), 1);
        QCOMPARE(clockOf(queue).state(), QAbstractAnimation::Stopped);
    }

    void thePaceStretchesEveryStep() {
        for (const auto& [pace, length] :
             {std::pair(Pace::Relaxed, 420), std::pair(Pace::Normal, 280), std::pair(Pace::Fast, 140)}) {
            TableModel table;
            AnimationQueue queue(table);
            queue.setPace(pace);
            queue.play({saying("one")});
            QCOMPARE(clockOf(queue).duration(), length);
        }
    }

    void skippingStopsAtAStepThatWaits() {
        TableModel table;
        AnimationQueue queue(table);
        queue.play({saying("one"), saying("two").thenWait(), saying("three")});
        queue.skip();
        queue.skip();
        QCOMPARE(table.line(), "two");
        QVERIFY(queue.state() == State::Waiting);
        queue.proceed();
        QCOMPARE(table.line(), "three");
        QVERIFY2(queue.state() == State::Playing, "the skip does not reach past the wait");
    }

    void ofStepsWithNoTimeOnlyTheLastSounds() {
        TableModel table;
        AnimationQueue queue(table);
        std::vector<Sound> heard;
        connect(&queue, &AnimationQueue::sounded, this, [&](Sound sound) { heard.push_back(sound); });
        queue.setPace(Pace::Instant);
        queue.play({saying("one").with(sound::deal), saying("two").with(sound::shuffle), saying("three")});
        QVERIFY(queue.state() == State::Settled);
        QVERIFY(heard == std::vector{sound::shuffle});
    }

    void nothingPlaysWhilePaused() {
        TableModel table;
        AnimationQueue queue(table);
        queue.setPace(Pace::Instant);
        queue.setPaused(true);
        queue.play({saying("one")});
        queue.skip();
        QCOMPARE(table.line(), "");
        queue.setPaused(false);
        QCOMPARE(table.line(), "one");
    }
};

GAVESTAN_SUITE(queue, QueueTest)

} // namespace gavestan::test

#include "queue_test.moc"
