<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa">
<context>
    <name>Bandida</name>
    <message>
        <source>Cow</source>
        <translation>گاو معمولی</translation>
    </message>
    <message>
        <source>Bull</source>
        <translation>گاو نر</translation>
    </message>
    <message>
        <source>Golden cow</source>
        <translation>گاو طلایی</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>راهزن</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>پس بگیر</translation>
    </message>
    <message>
        <source>Let it go</source>
        <translation>از گاو بگذر</translation>
    </message>
    <message>
        <source>Steal</source>
        <translation>بدزد</translation>
    </message>
    <message>
        <source>Mine!</source>
        <translation>مالِ خودمه!</translation>
    </message>
    <message>
        <source>Nobody saw that…</source>
        <translation>کسی که ندید…</translation>
    </message>
    <message>
        <source>Not so fast!</source>
        <translation>کجا با این عجله؟</translation>
    </message>
    <message>
        <source>Hey, my cow!</source>
        <translation>آهای، گاوم!</translation>
    </message>
    <message>
        <source>Pure gold!</source>
        <translation>طلای ناب!</translation>
    </message>
    <message>
        <source>The cows are dealt. %1 goes first.</source>
        <translation>گاوها پخش شدند. %1 شروع می‌کند.</translation>
    </message>
    <message>
        <source>%1 turns up an ordinary cow.</source>
        <translation>%1 یک گاو معمولی رو کرد.</translation>
    </message>
    <message>
        <source>%1 turns up a bull.</source>
        <translation>%1 یک گاو نر رو کرد.</translation>
    </message>
    <message>
        <source>%1 turns up a golden cow!</source>
        <translation>%1 یک گاو طلایی رو کرد!</translation>
    </message>
    <message>
        <source>%1 leaves the cow, and it goes under the pile.</source>
        <translation>%1 گاو را رها کرد و گاو رفت زیر دسته.</translation>
    </message>
    <message>
        <source>%1 leaves the bull, and it goes under the pile.</source>
        <translation>%1 گاو نر را رها کرد و گاو رفت زیر دسته.</translation>
    </message>
    <message>
        <source>%1 leaves the golden cow, and it goes under the pile.</source>
        <translation>%1 گاو طلایی را رها کرد و گاو رفت زیر دسته.</translation>
    </message>
    <message>
        <source>Last call: this cow was left once already, so %1 must steal it.</source>
        <translation>فرصت آخر: این گاو یک بار رها شده، پس %1 باید آن را بدزدد.</translation>
    </message>
    <message>
        <source>%1 steals the cow!</source>
        <translation>%1 گاو را دزدید!</translation>
    </message>
    <message>
        <source>%1 steals the bull!</source>
        <translation>%1 گاو نر را دزدید!</translation>
    </message>
    <message>
        <source>%1 steals the golden cow!</source>
        <translation>%1 گاو طلایی را دزدید!</translation>
    </message>
    <message numerus="yes">
        <source>%1 lets it go, so %2 gets %Ln point(s).</source>
        <translation>
            <numerusform>%1 از گاو گذشت، پس %Ln امتیاز به %2 می‌رسد.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes it back from %2, and gets %Ln point(s)!</source>
        <translation>
            <numerusform>%1 گاو را از %2 پس گرفت و %Ln امتیاز برد!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no lasso left, so %2 gets %Ln point(s).</source>
        <translation>
            <numerusform>%1 دیگر کمند ندارد، پس %Ln امتیاز به %2 می‌رسد.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no cows left to turn up, and skips a turn.</source>
        <translation>%1 دیگر گاوی برای رو کردن ندارد؛ نوبت به نفر بعد می‌رسد.</translation>
    </message>
    <message>
        <source>Standstill: every cow has been left since the last theft, so the game ends.</source>
        <translation>بن‌بست: همهٔ گاوها پشت سر هم رها شدند، پس بازی تمام است.</translation>
    </message>
    <message>
        <source>Every cow has been stolen.</source>
        <translation>همهٔ گاوها دزدیده شدند.</translation>
    </message>
    <message>
        <source>%1&apos;s turn: take the cow back, or let it go?</source>
        <translation>نوبت %1 است: گاو را پس می‌گیرد یا می‌گذرد؟</translation>
    </message>
    <message>
        <source>%1, your turn: %2 stole a cow. Take it back?</source>
        <translation>%1، نوبت توست: %2 یک گاو معمولی دزدید. پس می‌گیری؟</translation>
    </message>
    <message>
        <source>%1, your turn: %2 stole a bull. Take it back?</source>
        <translation>%1، نوبت توست: %2 یک گاو نر دزدید. پس می‌گیری؟</translation>
    </message>
    <message>
        <source>%1, your turn: %2 stole a golden cow. Take it back?</source>
        <translation>%1، نوبت توست: %2 یک گاو طلایی دزدید. پس می‌گیری؟</translation>
    </message>
    <message>
        <source>%1&apos;s turn: it is last call for this cow.</source>
        <translation>نوبت %1 است: برای این گاو، فرصت آخر است.</translation>
    </message>
    <message>
        <source>%1&apos;s turn: steal it, or leave it?</source>
        <translation>نوبت %1 است: می‌دزدد یا رها می‌کند؟</translation>
    </message>
    <message>
        <source>%1, last call: you left this cow once, so now you must steal it.</source>
        <translation>%1، فرصت آخر است: این گاو را یک بار رها کرده‌ای و حالا باید آن را بدزدی.</translation>
    </message>
    <message>
        <source>%1, your turn: steal the cow, or leave it?</source>
        <translation>%1، نوبت توست: گاو را می‌دزدی یا رها می‌کنی؟</translation>
    </message>
    <message>
        <source>%1, your turn: steal the bull, or leave it?</source>
        <translation>%1، نوبت توست: گاو نر را می‌دزدی یا رها می‌کنی؟</translation>
    </message>
    <message>
        <source>%1, your turn: steal the golden cow, or leave it?</source>
        <translation>%1، نوبت توست: گاو طلایی را می‌دزدی یا رها می‌کنی؟</translation>
    </message>
    <message>
        <source>Bandida</source>
        <translation>باندیدا</translation>
    </message>
    <message>
        <source>Steal a cow, or take it back!</source>
        <translation>گاو بدزد، یا پس بگیر!</translation>
    </message>
    <message>
        <source>Family adds lassos and last call: taking a cow back costs a lasso, and a cow can be left only once.</source>
        <translation>بازی خانوادگی کمند و فرصت آخر هم دارد: هر پس گرفتن یک کمند می‌خواهد و هر گاو را فقط یک بار می‌شود رها کرد.</translation>
    </message>
    <message>
        <source>Lassos</source>
        <translation>کمندها</translation>
    </message>
    <message>
        <source>Last call</source>
        <translation>فرصت آخر</translation>
    </message>
    <message>
        <source>This cow was left once already, so it must be stolen.</source>
        <translation>این گاو یک بار رها شده، پس باید آن را دزدید.</translation>
    </message>
    <message>
        <source>Nothing has been stolen: the choice is to steal or to leave.</source>
        <translation>هنوز چیزی دزدیده نشده؛ باید دزدید یا رها کرد.</translation>
    </message>
    <message>
        <source>The stolen cow must first be taken back or let go.</source>
        <translation>اول باید گاو دزدیده‌شده را پس گرفت یا از آن گذشت.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>Points, then cows.</extracomment>
        <translation>%1، %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln امتیاز</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cow(s)</source>
        <translation>
            <numerusform>%Ln گاو</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are level on points, but %1 has more cows.</source>
        <translation>امتیاز %1 و %2 برابر است، ولی %1 گاوهای بیشتری دارد.</translation>
    </message>
    <message>
        <source>%1 and %2 are level on points and cows, but %1 got there first.</source>
        <translation>امتیاز و تعداد گاوهای %1 و %2 برابر است، ولی %1 زودتر به آن رسید.</translation>
    </message>
    <message>
        <source>Careful players may never steal, and end 0–0.</source>
        <translation>بازیکن‌های محتاط شاید هیچ ندزدند و بازی صفر–صفر شود.</translation>
    </message>
    <message>
        <source>A cow that was left once must be stolen.</source>
        <translation>گاوی را که یک بار رها شده، باید دزدید.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>رها کن</translation>
    </message>
    <message>
        <source>How many cows each player can take back.</source>
        <translation>هر بازیکن چند بار می‌تواند گاو را پس بگیرد.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>کمند</translation>
    </message>
    <message>
        <source>Used lasso</source>
        <translation>کمند استفاده‌شده</translation>
    </message>
    <message>
        <source>%1&apos;s pile</source>
        <translation>دستهٔ %1</translation>
    </message>
    <message>
        <source>%1&apos;s bandit</source>
        <translation>راهزن %1</translation>
    </message>
    <message>
        <source>%1&apos;s lassos</source>
        <translation>کمندهای %1</translation>
    </message>
    <message>
        <source>%1&apos;s ranch</source>
        <translation>گاوستان %1</translation>
    </message>
    <message>
        <source>The cow turned up</source>
        <translation>گاوی که رو شده</translation>
    </message>
    <message>
        <source>On the cow</source>
        <translation>روی گاو</translation>
    </message>
    <message>
        <source>Golden touch</source>
        <translation>دست‌طلا</translation>
    </message>
    <message numerus="yes">
        <source>Brought home %Ln golden cow(s).</source>
        <translation>
            <numerusform>%Ln گاو طلایی به خانه آورده.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quick rope</source>
        <translation>کمندانداز</translation>
    </message>
    <message numerus="yes">
        <source>Took back %Ln stolen cow(s).</source>
        <translation>
            <numerusform>%Ln گاو دزدیده‌شده را پس گرفته.</numerusform>
        </translation>
    </message>
    <message>
        <source>Richest ranch</source>
        <translation>گاودار بزرگ</translation>
    </message>
    <message numerus="yes">
        <source>Scored %Ln point(s) in one game.</source>
        <translation>
            <numerusform>در یک بازی %Ln امتیاز آورده.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play well from here, and this wins whatever cows come up.</source>
        <translation>اگر از اینجا خوب بازی کنی، هر گاوی هم که رو شود، با این حرکت می‌بری.</translation>
    </message>
    <message>
        <source>%1 has no lasso left, so this cow is safe.</source>
        <translation>%1 دیگر کمند ندارد، پس این گاو مالِ خودت می‌ماند.</translation>
    </message>
    <message>
        <source>%1 has no lasso left, so this bull is safe.</source>
        <translation>%1 دیگر کمند ندارد، پس این گاو نر مالِ خودت می‌ماند.</translation>
    </message>
    <message>
        <source>%1 has no lasso left, so this golden cow is safe.</source>
        <translation>%1 دیگر کمند ندارد، پس این گاو طلایی مالِ خودت می‌ماند.</translation>
    </message>
    <message>
        <source>Either you keep this cow, or %1 spends their last lasso on it.</source>
        <translation>یا این گاو به تو می‌رسد، یا %1 آخرین کمندش را خرجش می‌کند.</translation>
    </message>
    <message>
        <source>Either you keep this cow, or %1 spends one of their %2 lassos on it.</source>
        <translation>یا این گاو به تو می‌رسد، یا %1 یکی از %2 کمندش را خرجش می‌کند.</translation>
    </message>
    <message>
        <source>%1 still has a lasso to take this cow back, so leave it for later.</source>
        <translation>%1 هنوز کمند دارد و می‌تواند این گاو را پس بگیرد؛ فعلاً رهایش کن.</translation>
    </message>
    <message>
        <source>%1 still has a lasso to take this bull back, so leave it for later.</source>
        <translation>%1 هنوز کمند دارد و می‌تواند این گاو نر را پس بگیرد؛ فعلاً رهایش کن.</translation>
    </message>
    <message>
        <source>%1 still has a lasso to take this golden cow back, so leave it for later.</source>
        <translation>%1 هنوز کمند دارد و می‌تواند این گاو طلایی را پس بگیرد؛ فعلاً رهایش کن.</translation>
    </message>
    <message>
        <source>%1 can take back every cow that you steal, so leave this one.</source>
        <translation>هر گاوی بدزدی %1 می‌تواند پس بگیرد، پس این یکی را رها کن.</translation>
    </message>
    <message numerus="yes">
        <source>Taking it back costs nothing, and brings you %Ln point(s).</source>
        <translation>
            <numerusform>پس گرفتنش خرجی ندارد و %Ln امتیاز به تو می‌دهد.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is %1&apos;s last cow, so there is nothing to save your lasso for.</source>
        <translation>این آخرین گاو %1 است، پس نگه داشتن کمند فایده‌ای ندارد.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %Ln cow(s) left to steal, so you have a lasso to spare.</source>
        <translation>
            <numerusform>%1 فقط %Ln گاو دیگر برای دزدیدن دارد، پس کمند اضافه داری.</numerusform>
        </translation>
    </message>
    <message>
        <source>No cow is worth more than a golden one, so it is worth a lasso.</source>
        <translation>هیچ گاوی از گاو طلایی باارزش‌تر نیست، پس به یک کمند می‌ارزد.</translation>
    </message>
    <message>
        <source>Take it back, and your points go up to %1 while %2 stays on %3.</source>
        <translation>اگر پس بگیری، امتیازت %1 می‌شود و %2 روی %3 می‌ماند.</translation>
    </message>
    <message>
        <source>Save your lasso: a golden cow is waiting in %1&apos;s pile.</source>
        <translation>کمندت را نگه دار: یک گاو طلایی در دستهٔ %1 منتظر است.</translation>
    </message>
    <message>
        <source>Save your lasso: a bull is waiting in %1&apos;s pile.</source>
        <translation>کمندت را نگه دار: یک گاو نر در دستهٔ %1 منتظر است.</translation>
    </message>
    <message>
        <source>Best bluff</source>
        <translation>بهترین بلوف</translation>
    </message>
    <message>
        <source>%1 drew %2&apos;s last lasso with a lesser cow, then stole a golden one.</source>
        <translation>%1 آخرین کمند %2 را سوزاند و گاو طلایی دزدید.</translation>
    </message>
    <message>
        <source>%1 drew %2&apos;s last lasso with a lesser cow, then stole a bull.</source>
        <translation>%1 آخرین کمند %2 را سوزاند و گاو نر دزدید.</translation>
    </message>
    <message>
        <source>Best catch</source>
        <translation>بهترین کمنداندازی</translation>
    </message>
    <message>
        <source>%1 took a cow back from %2.</source>
        <translation>%1 یک گاو معمولی را از %2 پس گرفت.</translation>
    </message>
    <message>
        <source>%1 took a bull back from %2.</source>
        <translation>%1 یک گاو نر را از %2 پس گرفت.</translation>
    </message>
    <message>
        <source>%1 took a golden cow back from %2.</source>
        <translation>%1 یک گاو طلایی را از %2 پس گرفت.</translation>
    </message>
    <message>
        <source>You and Bozbozi both have 7 points. When points are level, more cows wins: your 4 beat Bozbozi&apos;s 3!</source>
        <translation>تو و بزبزی هر دو ۷ امتیاز دارید. وقتی امتیازها برابر باشد، هر کس گاو بیشتری دارد می‌برد: تو ۴ تا داری و بزبزی ۳ تا!</translation>
    </message>
    <message>
        <source>Cows are points, and the most points wins. You turned up a cow: steal it!</source>
        <translation>هر گاو امتیاز دارد و هر کس امتیازش بیشتر شود می‌برد. یک گاو رو کردی: بدزدش!</translation>
    </message>
    <message>
        <source>Your lasso can take a stolen cow back, but only once. This cow is worth just 1, so let it go.</source>
        <translation>با کمندت فقط یک بار می‌توانی گاو دزدیده‌شده را پس بگیری. این گاو فقط ۱ امتیاز دارد، پس از آن بگذر.</translation>
    </message>
    <message>
        <source>A bull is worth 2, but Kakoli has a lasso too. Leave it under your pile for later.</source>
        <translation>گاو نر ۲ امتیاز دارد، ولی کاکلی هم کمند دارد. رهایش کن تا برود زیر دسته و بماند برای بعد.</translation>
    </message>
    <message>
        <source>A golden cow is worth 3! Throw your lasso, and take it back.</source>
        <translation>گاو طلایی ۳ امتیاز دارد! کمندت را بینداز و پسش بگیر.</translation>
    </message>
    <message>
        <source>Now a trick: steal this small cow, and see if Kakoli wastes a lasso on it.</source>
        <translation>حالا یک کلک: این گاو معمولی را بدزد، شاید کاکلی کمندش را برای آن هدر بدهد.</translation>
    </message>
    <message>
        <source>Your lasso is used, and so is Kakoli&apos;s. Nobody can take your cows now: steal!</source>
        <translation>هم کمند تو تمام شده، هم کمند کاکلی. دیگر کسی نمی‌تواند گاوت را پس بگیرد: بدزد!</translation>
    </message>
    <message>
        <source>Last call! Here is the bull that you left. A cow can be left only once, so steal it.</source>
        <translation>فرصت آخر! این همان گاو نری است که رها کردی. هر گاو را فقط یک بار می‌شود رها کرد، پس بدزدش.</translation>
    </message>
    <message>
        <source>Taking back costs nothing: you can do it every time.</source>
        <translation>پس گرفتن خرجی ندارد: هر بار که بخواهی می‌توانی پس بگیری.</translation>
    </message>
    <message numerus="yes">
        <source>Taking back uses up a lasso. You have %Ln lasso(s) for the whole game.</source>
        <translation>
            <numerusform>هر بار پس گرفتن یک کمند می‌خواهد. برای کل بازی %Ln کمند داری.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cow was left once. When it comes up again, it must be stolen.</source>
        <translation>این گاو یک بار رها شده. دوباره که رو شود، باید آن را دزدید.</translation>
    </message>
    <message>
        <source>This cow was left. It will come up again.</source>
        <translation>این گاو رها شده و دوباره رو می‌شود.</translation>
    </message>
    <message>
        <source>An ordinary cow is worth 1 point in your ranch.</source>
        <translation>گاو معمولی در گاوستانت ۱ امتیاز دارد.</translation>
    </message>
    <message>
        <source>A bull is worth 2 points in your ranch.</source>
        <translation>گاو نر در گاوستانت ۲ امتیاز دارد.</translation>
    </message>
    <message>
        <source>A golden cow is worth 3 points in your ranch.</source>
        <translation>گاو طلایی در گاوستانت ۳ امتیاز دارد.</translation>
    </message>
    <message>
        <source>A cow is worth 1 point, a bull 2 and a golden cow 3. Get the most points into your ranch.</source>
        <translation>گاو معمولی ۱، گاو نر ۲ و گاو طلایی ۳ امتیاز دارد. در گاوستانت بیشترین امتیاز را جمع کن.</translation>
    </message>
    <message>
        <source>On your turn, turn up the top cow of your pile. Then steal it, or leave it.</source>
        <translation>نوبتت که شد، گاوِ بالای دسته‌ات را رو کن. بعد یا بدزدش یا رهایش کن.</translation>
    </message>
    <message>
        <source>If you steal it, the next player may take it back to their own ranch, or let it go to yours.</source>
        <translation>اگر بدزدی، نفر بعد یا آن را پس می‌گیرد و به گاوستان خودش می‌برد، یا می‌گذرد و گاو به تو می‌رسد.</translation>
    </message>
    <message>
        <source>If you leave it, it goes under your pile, and comes up again later.</source>
        <translation>اگر رها کنی، گاو می‌رود زیر دسته‌ات و بعداً دوباره رو می‌شود.</translation>
    </message>
    <message>
        <source>Last call: a cow can be left only once. The second time, you must steal it.</source>
        <translation>فرصت آخر: هر گاو را فقط یک بار می‌شود رها کرد. بار دوم باید آن را بدزدی.</translation>
    </message>
    <message>
        <source>If every cow is left and nobody steals, the game ends in a standstill.</source>
        <translation>اگر همهٔ گاوها رها شوند و کسی ندزدد، بازی با بن‌بست تمام می‌شود.</translation>
    </message>
    <message>
        <source>When all the piles are empty, the most points wins.</source>
        <translation>همهٔ دسته‌ها که خالی شدند، هر کس امتیاز بیشتری دارد می‌برد.</translation>
    </message>
    <message>
        <source>If points are level, more cows wins. If those are level too, whoever got there first wins.</source>
        <translation>اگر امتیازها برابر بود، هر کس گاو بیشتری دارد می‌برد. اگر آن هم برابر بود، هر کس زودتر به آن رسیده.</translation>
    </message>
    <message>
        <source>You steal a cow or leave it. The next player may take a stolen cow back, as often as they like. The most points wins.</source>
        <translation>گاو را یا می‌دزدی یا رها می‌کنی. نفر بعد هر چند بار که بخواهد می‌تواند گاو دزدیده‌شده را پس بگیرد. بیشترین امتیاز برنده است.</translation>
    </message>
    <message>
        <source>The booklet does not say how many cows there are, so we use 8 ordinary cows, 5 bulls and 3 golden cows. A player with an empty pile skips a turn. If nobody will steal, the game ends, or it would go on for ever.</source>
        <translation>دفترچه تعداد گاوها را نگفته؛ ما ۸ گاو معمولی، ۵ گاو نر و ۳ گاو طلایی گذاشته‌ایم. نوبت کسی که دسته‌اش خالی است به نفر بعد می‌رسد. اگر هیچ‌کس ندزدد بازی تمام می‌شود، وگرنه تا ابد طول می‌کشید.</translation>
    </message>
    <message>
        <source>Lassos and last call. When taking back is free, stealing only feeds the next player, so careful players end 0–0. Lassos give it a price, and last call makes sure that every cow is stolen.</source>
        <translation>کمند و فرصت آخر. وقتی پس گرفتن خرجی ندارد، دزدیدن فقط به سود نفر بعد است و بازیکن‌های محتاط صفر–صفر می‌شوند. با کمند، پس گرفتن خرج دارد و با فرصت آخر، همهٔ گاوها بالاخره دزدیده می‌شوند.</translation>
    </message>
    <message>
        <source>These cows wait to be turned up, one each turn.</source>
        <translation>این گاوها منتظرند تا هر نوبت یکی‌شان رو شود.</translation>
    </message>
    <message>
        <source>The bandit jumps on a cow to steal it, and always comes home.</source>
        <translation>راهزن روی گاو می‌پرد تا آن را بدزدد و همیشه به خانه برمی‌گردد.</translation>
    </message>
    <message>
        <source>A lasso takes back one cow stolen by the player before.</source>
        <translation>با هر کمند می‌شود یک گاو را که نفر قبلی دزدیده پس گرفت.</translation>
    </message>
    <message>
        <source>This lasso has been used, and does not come back.</source>
        <translation>این کمند استفاده شده و دیگر برنمی‌گردد.</translation>
    </message>
    <message>
        <source>Save your lasso: %1 may turn up a better cow, with %2 left among the %3 not seen yet.</source>
        <translation>کمندت را نگه دار: از %3 گاوِ دیده‌نشده %2 تا بهتر است و شاید %1 گاو بهتری رو کند.</translation>
    </message>
    <message>
        <source>The choices are level: %1 has no lasso left, so this cow is safe now or later.</source>
        <translation>فرقی نمی‌کند: %1 دیگر کمند ندارد، پس این گاو را چه حالا بدزدی چه بعداً، مالِ خودت است.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>نامحدود</translation>
    </message>
</context>
<context>
    <name>Gavestan</name>
    <message>
        <source>Kakoli</source>
        <translation>کاکلی</translation>
    </message>
    <message>
        <source>Bozbozi</source>
        <translation>بزبزی</translation>
    </message>
    <message>
        <source>Pashmak</source>
        <translation>پشمک</translation>
    </message>
    <message>
        <source>Makhmal</source>
        <translation>مخمل</translation>
    </message>
    <message>
        <source>Nok-tala</source>
        <translation>نوک‌طلا</translation>
    </message>
    <message>
        <source>Hapoo</source>
        <translation>هاپو</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>خورشیدخانم</translation>
    </message>
    <message>
        <source>Girl</source>
        <translation>دختر</translation>
    </message>
    <message>
        <source>Boy</source>
        <translation>پسر</translation>
    </message>
    <message>
        <source>Woman</source>
        <translation>خانم</translation>
    </message>
    <message>
        <source>Man</source>
        <translation>آقا</translation>
    </message>
    <message>
        <source>Grandmother</source>
        <translation>مادربزرگ</translation>
    </message>
    <message>
        <source>Grandfather</source>
        <translation>پدربزرگ</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>شیر</translation>
    </message>
    <message>
        <source>Nightingale</source>
        <translation>بلبل</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>گربه</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>مهمان</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>مهمان %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>Joins names into a list.</extracomment>
        <translation>%1 و %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>چنین فایلی وجود ندارد.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>فایل خوانده نمی‌شود: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>فایل ذخیره نمی‌شود: %1</translation>
    </message>
    <message>
        <source>The file is over 1 MiB, too large to be a game.</source>
        <translation>فایل بیشتر از ۱ مگابایت است و نمی‌تواند یک بازی باشد.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text.</source>
        <translation>متن فایل نه UTF-8 است و نه UTF-16.</translation>
    </message>
    <message>
        <source>The JSON is broken at line %1: %2</source>
        <translation>متن JSON در خط %1 خراب است: %2</translation>
    </message>
    <message>
        <source>The file holds a JSON list, but a game is one JSON object.</source>
        <translation>در فایل یک فهرست JSON هست، ولی هر بازی باید یک شیء JSON باشد.</translation>
    </message>
    <message>
        <source>This is not a Gavestan game: its &apos;%1&apos; is %2.</source>
        <translation>این فایل بازی گاوستان نیست: مقدار «%1» در آن %2 است.</translation>
    </message>
    <message>
        <source>This game needs a newer Gavestan: its &apos;%1&apos; is %2.</source>
        <translation>این بازی نسخهٔ تازه‌تری از گاوستان می‌خواهد: مقدار «%1» در آن %2 است.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, which is not a game of Gavestan.</source>
        <translation>مقدار «%1» برابر %2 است و گاوستان چنین بازی‌ای ندارد.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an option of this game.</source>
        <translation>این بازی گزینه‌ای به نام «%1» ندارد.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing.</source>
        <translation>«%1» در فایل نیست.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text, but is %2.</source>
        <translation>«%1» باید متن باشد، ولی %2 است.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number, but is %2.</source>
        <translation>«%1» باید عدد صحیح باشد، ولی %2 است.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list, but is %2.</source>
        <translation>«%1» باید فهرست باشد، ولی %2 است.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a JSON object, but is %2.</source>
        <translation>«%1» باید شیء JSON باشد، ولی %2 است.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, but must be one of: %3</source>
        <translation>«%1» برابر %2 است، ولی باید یکی از این‌ها باشد: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, outside the range %3.</source>
        <translation>«%1» برابر %2 است و بیرون از بازهٔ %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must list %2 seats for this game.</source>
        <translation>در این بازی «%1» باید %2 صندلی داشته باشد.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not hold the cards that were to be shuffled.</source>
        <translation>کارت‌های «%1» همان کارت‌هایی نیستند که باید بُر می‌خوردند.</translation>
    </message>
    <message>
        <source>Move %1 (%2) cannot be made. %3</source>
        <translation>حرکت %1 (%2) شدنی نیست. %3</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>بازی تمام شده است.</translation>
    </message>
    <message>
        <source>This game has no such move.</source>
        <translation>این بازی چنین حرکتی ندارد.</translation>
    </message>
    <message>
        <source>%1 wins the game!</source>
        <translation>%1 بازی را برد!</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>بازی مساوی شد!</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>اسم</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <translation>چه کسی اینجا می‌نشیند؟</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>یک نفر تازه</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>انصراف</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>اسمت چیست؟</translation>
    </message>
    <message>
        <source>Choose your picture.</source>
        <translation>عکست را انتخاب کن.</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>بنشین</translation>
    </message>
    <message>
        <source>%1 to %2 players</source>
        <translation>%1 تا %2 نفر</translation>
    </message>
    <message>
        <source>Gavestan</source>
        <translation>گاوستان</translation>
    </message>
    <message>
        <source>How many chairs?</source>
        <translation>چند صندلی؟</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>بازی کن</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>خانوادگی</translation>
    </message>
    <message>
        <source>Booklet</source>
        <translation>طبق دفترچه</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>قانون خودمان</translation>
    </message>
    <message>
        <source>One chair fewer</source>
        <translation>یک صندلی کمتر</translation>
    </message>
    <message>
        <source>One more chair</source>
        <translation>یک صندلی بیشتر</translation>
    </message>
    <message>
        <source>On</source>
        <translation>روشن</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>خاموش</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تمام</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>تنظیمات</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>این بازی باز نمی‌شود</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>صدا</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>گزارش</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>مکث</translation>
    </message>
    <message>
        <source>Last showdown</source>
        <translation>چالش قبلی</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>باشه</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>از بازی بیرون می‌روی؟</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>ادامهٔ بازی</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>خروج از بازی</translation>
    </message>
    <message>
        <source>Time for tea</source>
        <translation>وقت چای</translation>
    </message>
    <message>
        <source>The used cards</source>
        <translation>کارت‌های دورریخته</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>ادامه</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>یک بار دیگر</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>Cancel the rest</source>
        <translation>بقیه را بازی نکن</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>دیدن میز</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>خانه</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>سرعت بازی</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>آرام</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>معمولی</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>تند</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>فوری</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>بلندی صدا</translation>
    </message>
    <message>
        <source>Memory aids</source>
        <translation>یادآوری‌ها</translation>
    </message>
    <message>
        <source>Wait at each showdown</source>
        <translation>مکث بعد از هر چالش</translation>
    </message>
    <message>
        <source>The piles stay face up until you tap Continue.</source>
        <translation>کارت‌ها رو به بالا می‌مانند تا «ادامه» را بزنی.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>انیمیشن کمتر</translation>
    </message>
    <message>
        <source>Cards fade into place instead of flying.</source>
        <translation>کارت‌ها به‌جای پرواز، آرام سر جایشان ظاهر می‌شوند.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>تمام‌صفحه</translation>
    </message>
    <message>
        <source>Not seen yet</source>
        <translation>هنوز دیده نشده</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>جمع</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>برنده</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>امتیاز</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Pick a game, then tap a chair to choose who sits there.</source>
        <translation>یک بازی انتخاب کن؛ بعد روی هر صندلی بزن و بگو چه کسی آنجا بنشیند.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>برگشت به بازی</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>ربات تازه‌کار</translation>
    </message>
    <message>
        <source>Medium bot</source>
        <translation>ربات معمولی</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation>ربات زرنگ</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>ربات استاد</translation>
    </message>
    <message>
        <source>%1 keeps winning! Time for stronger bots?</source>
        <translation>%1 پشت سر هم می‌برد! ربات‌ها قوی‌تر شوند؟</translation>
    </message>
    <message>
        <source>Stronger bots</source>
        <translation>ربات‌های قوی‌تر</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>صندلی</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>بازیکن‌ها</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>زبان</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>اندازهٔ نوشته</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>بقیه نگاه نکنند!</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>کارت‌هایم را نشان بده</translation>
    </message>
    <message>
        <source>Chairs: %1</source>
        <translation>تعداد صندلی: %1</translation>
    </message>
    <message>
        <source>Choose the first, second, third or fourth card</source>
        <translation>انتخاب کارت اول، دوم، سوم یا چهارم</translation>
    </message>
    <message>
        <source>Put the chosen cards back, ready to pass</source>
        <translation>برگرداندن کارت‌های انتخاب‌شده، برای پاس دادن</translation>
    </message>
    <message>
        <source>Close a window, or pause</source>
        <translation>بستن پنجره، یا مکث</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>راهنمای کلیدها</translation>
    </message>
    <message>
        <source>The table&apos;s language</source>
        <translation>زبان بازی</translation>
    </message>
    <message>
        <source>Only bots are at this table.</source>
        <translation>سر این میز فقط ربات‌ها نشسته‌اند.</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>درشت</translation>
    </message>
    <message>
        <source>%1 plays</source>
        <translation>%1 بازی می‌کند</translation>
    </message>
    <message>
        <source>A bot plays for %1</source>
        <translation>ربات به جای %1 بازی می‌کند</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>نفر %1: %2</translation>
    </message>
    <message>
        <source>Open hands</source>
        <translation>بازی با کارت‌های رو</translation>
    </message>
    <message>
        <source>People see each other&apos;s cards. Bots never do.</source>
        <translation>کارت‌های همدیگر را می‌بینید، ولی ربات‌ها کارت‌های شما را نمی‌بینند.</translation>
    </message>
    <message>
        <source>Whole pile at once</source>
        <translation>انتخاب یک‌جای کارت‌ها</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>؛ </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>How many there are of a card.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>کارت %1</translation>
    </message>
    <message>
        <source>%1, worth %2</source>
        <translation>%1، %2 امتیاز</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>کارت رو به پایین</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>خالی</translation>
    </message>
    <message>
        <source>Cards: %1; on top: %2</source>
        <translation>%1 کارت؛ کارت رویی: %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>امتیاز: %1</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>نوبت اوست</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>شروع‌کننده</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>جمع: %1</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn at the screen.</source>
        <translation>نوبت %1 است که بیاید جلوی صفحه.</translation>
    </message>
    <message>
        <source>A bot is playing</source>
        <translation>ربات بازی می‌کند</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>میز بازی</translation>
    </message>
    <message>
        <source>Look through the used cards</source>
        <translation>دیدن کارت‌های دورریخته</translation>
    </message>
    <message>
        <source>Highlight a card or a button</source>
        <translation>بردن کادر روی یک کارت یا دکمه</translation>
    </message>
    <message>
        <source>Press what is highlighted, or skip an animation</source>
        <translation>زدن دکمه یا کارتِ توی کادر، یا رد کردن انیمیشن</translation>
    </message>
    <message>
        <source>As everyone</source>
        <translation>مثل بقیه</translation>
    </message>
    <message>
        <source>Person or bot?</source>
        <translation>خودش یا ربات؟</translation>
    </message>
    <message>
        <source>Each person chooses once; the cards then go down one a turn.</source>
        <translation>هر کس یک بار انتخاب می‌کند و کارت‌ها نوبت‌به‌نوبت گذاشته می‌شوند.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>مساوی</translation>
    </message>
    <message>
        <source>%1. %2, played by %3. Winner: %4.</source>
        <extracomment>A past game: its date, its name, who played and who won.</extracomment>
        <translation>%1؛ %2؛ بازیکن‌ها: %3؛ برنده: %4.</translation>
    </message>
    <message>
        <source>Played with help</source>
        <translation>با کمک</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>تاریخ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>بدون تاریخ</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <extracomment>A day, a month&apos;s name and a year.</extracomment>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>Family rules</source>
        <translation>قانون خانوادگی</translation>
    </message>
    <message>
        <source>Booklet rules</source>
        <translation>قانون دفترچه</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln chair(s)</source>
        <translation>
            <numerusform>%1، %Ln صندلی</numerusform>
        </translation>
    </message>
    <message>
        <source>One game</source>
        <translation>تک‌بازی</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>تا %1 بُرد</translation>
    </message>
    <message>
        <source>Game %1, first to %2</source>
        <translation>بازی %1، مسابقه تا %2 بُرد</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>بازی بعدی</translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>دست شمارهٔ %1</translation>
    </message>
    <message>
        <source>A prepared deal</source>
        <translation>دستِ ازپیش‌چیده</translation>
    </message>
    <message>
        <source>One saved game is damaged. It is set aside as %1, and the rest are fine.</source>
        <translation>یکی از بازی‌های ذخیره‌شده خراب است. با نام %1 کنار گذاشته شد و بقیه سالم‌اند.</translation>
    </message>
    <message>
        <source>%1 saved games are damaged. They are set aside in %2, and the rest are fine.</source>
        <translation>%1 تا از بازی‌های ذخیره‌شده خراب‌اند. در %2 کنار گذاشته شدند و بقیه سالم‌اند.</translation>
    </message>
    <message>
        <source>No games here yet. Every game that you finish is written in this book.</source>
        <translation>هنوز بازی‌ای اینجا نیست. هر بازی را که تمام کنی، در این دفتر نوشته می‌شود.</translation>
    </message>
    <message>
        <source>Opening the book…</source>
        <translation>دفتر دارد باز می‌شود…</translation>
    </message>
    <message>
        <source>Record book</source>
        <translation>دفتر افتخارات</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغییر اسم</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>کارنامه</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>بازی‌های قبلی</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>همهٔ بازی‌ها</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 حذف شود؟</translation>
    </message>
    <message>
        <source>Their page goes. Their games stay in the book, and still count for everyone else.</source>
        <translation>صفحه‌اش از دفتر برداشته می‌شود، ولی بازی‌هایش می‌مانند و برای بقیه حساب می‌شوند.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>همه</translation>
    </message>
    <message>
        <source>Ahead %1, behind %2, level %3</source>
        <translation>%1 بار جلوتر، %2 بار عقب‌تر، %3 بار برابر</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>بُرد</translation>
    </message>
    <message>
        <source>Won, %1 with help</source>
        <translation>بُرد، %1 تا با کمک</translation>
    </message>
    <message>
        <source>In a row now</source>
        <translation>بُرد پیاپی تا الان</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <translation>بیشترین بُرد پیاپی</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>رودررو</translation>
    </message>
    <message>
        <source>No awards yet</source>
        <translation>هنوز نشانی نگرفته</translation>
    </message>
    <message>
        <source>Awards: a crown for the family&apos;s best</source>
        <translation>نشان‌ها: تاج مالِ بهترینِ خانواده است</translation>
    </message>
    <message>
        <source>Nobody in the family has done better.</source>
        <translation>هیچ‌کس در خانواده از این بهتر نبوده.</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>نشان‌ها</translation>
    </message>
    <message>
        <source>Sorts the games</source>
        <translation>بازی‌ها را مرتب می‌کند</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>بازی‌های ذخیره‌شده</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>باز کردن بازی</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ذخیرهٔ بازی</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>این بازی ذخیره نمی‌شود</translation>
    </message>
    <message>
        <source>Games and settings cannot be saved in %1. The disk may be full or read-only. You can still play.</source>
        <translation>بازی‌ها و تنظیمات در %1 ذخیره نمی‌شوند. شاید دیسک پر یا فقط‌خواندنی باشد. با این حال می‌توانی بازی کنی.</translation>
    </message>
    <message>
        <source>Gavestan games</source>
        <translation>بازی‌های گاوستان</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>همهٔ فایل‌ها</translation>
    </message>
    <message>
        <source>How shall we play?</source>
        <translation>چطور بازی کنیم؟</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>برگرداندن حرکت</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>انجام دوبارهٔ حرکت</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>ذخیره در فایل…</translation>
    </message>
    <message>
        <source>This game isn&apos;t finished, and it could not be saved.</source>
        <translation>این بازی تمام نشده و ذخیره هم نشده است.</translation>
    </message>
    <message>
        <source>Go on with this game?</source>
        <translation>این بازی را ادامه می‌دهی؟</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>پاکش کن</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>باز کردن فایل…</translation>
    </message>
    <message>
        <source>Somebody else has this name.</source>
        <translation>این اسمِ یک نفر دیگر است.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>تماشای دوباره</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>حرکت %1 از %2</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>از همین‌جا بازی کن</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>اول بازی</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>یک حرکت عقب</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>یک حرکت جلو</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>آخر بازی</translation>
    </message>
    <message>
        <source>All cards up</source>
        <translation>همهٔ کارت‌ها پیدا</translation>
    </message>
    <message>
        <source>As %1 saw it</source>
        <translation>از چشم %1</translation>
    </message>
    <message>
        <source>As we saw it</source>
        <translation>همان‌طور که دیدیم</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>حرکت‌ها</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>تماشا</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 مسابقه را برد!</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>تعداد بُرد: %1</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <translation>دوباره با همین کارت‌ها</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) so far</source>
        <translation>
            <numerusform>%Ln حرکت تا اینجا</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2, played by %3. %4.</source>
        <extracomment>An unfinished game: its date, its name, who plays and how far they are.</extracomment>
        <translation>%1؛ %2؛ بازیکن‌ها: %3؛ %4</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>مسابقه</translation>
    </message>
    <message>
        <source>Each game won earns a cup, and everyone takes a turn at going first.</source>
        <translation>هر بُرد یک جام دارد و هر بار نفر بعدی بازی را شروع می‌کند.</translation>
    </message>
    <message>
        <source>Lets people take back a move, if the others agree. It can give cards away.</source>
        <translation>اگر بقیه قبول کنند، می‌شود حرکت را برگرداند. این کار شاید کارت‌ها را لو بدهد.</translation>
    </message>
    <message>
        <source>No game is waiting to be finished.</source>
        <translation>هیچ بازی نیمه‌کاره‌ای نمانده.</translation>
    </message>
    <message>
        <source>These games are waiting to be finished.</source>
        <translation>این بازی‌ها نیمه‌کاره مانده‌اند.</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>شمارهٔ دست</translation>
    </message>
    <message>
        <source>A deal number has only digits, and nine at most.</source>
        <translation>شمارهٔ دست باید عدد باشد و بیشتر از نُه رقم نباشد.</translation>
    </message>
    <message>
        <source>To get the cards that somebody else had, first choose their game, their rules, their number of chairs and their chair on the home screen.</source>
        <translation>برای اینکه همان کارت‌های یک نفر دیگر به تو برسد، اول در صفحهٔ خانه همان بازی، همان قانون و همان تعداد صندلی را انتخاب کن و روی همان صندلی بنشین.</translation>
    </message>
    <message>
        <source>Who wants to take back a move?</source>
        <translation>چه کسی می‌خواهد حرکتش را برگرداند؟</translation>
    </message>
    <message>
        <source>%1, do you agree?</source>
        <translation>%1، قبول می‌کنی؟</translation>
    </message>
    <message>
        <source>%1 wants to take back a move. Everything played since then is taken back too.</source>
        <translation>%1 می‌خواهد حرکتش را برگرداند. هر چه بعد از آن بازی شده هم برمی‌گردد.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>بله</translation>
    </message>
    <message>
        <source>No</source>
        <translation>نه</translation>
    </message>
    <message>
        <source>Ahead %1, behind %2</source>
        <translation>%1 بار جلوتر، %2 بار عقب‌تر</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>؜%1٪</translation>
    </message>
    <message>
        <source>Here the choices are exactly level, so pick the one that you like.</source>
        <translation>اینجا انتخاب‌ها دقیقاً برابرند؛ هر کدام را دوست داری بزن.</translation>
    </message>
    <message>
        <source>Here the choices are about level, so pick the one that you like.</source>
        <translation>اینجا انتخاب‌ها تقریباً برابرند؛ هر کدام را دوست داری بزن.</translation>
    </message>
    <message>
        <source>This wins the game more often: %1 of the time, against %2.</source>
        <translation>با این حرکت شانس بُردت بیشتر است: %1 در برابر %2.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>راهنمایی</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>قوانین</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>چرا؟</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>روش بازی</translation>
    </message>
    <message>
        <source>Booklet and Family</source>
        <translation>دفترچه و بازی خانوادگی</translation>
    </message>
    <message>
        <source>What the booklet says</source>
        <translation>دفترچه چه می‌گوید</translation>
    </message>
    <message>
        <source>What we had to decide</source>
        <translation>چه چیزهایی را خودمان تعیین کردیم</translation>
    </message>
    <message>
        <source>What Family adds, and why</source>
        <translation>بازی خانوادگی چه اضافه می‌کند و چرا</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>آفرین!</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>یک بازی واقعی</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>برابر</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>بهترین</translation>
    </message>
    <message>
        <source>Your chance to win the game</source>
        <translation>شانس تو برای بردن بازی</translation>
    </message>
    <message>
        <source>These chances are exact, if everyone plays their best from here.</source>
        <translation>اگر همه از اینجا بهترین بازی‌شان را بکنند، این عددها دقیق‌اند.</translation>
    </message>
    <message>
        <source>These chances are estimated, by imagining many ways that the hidden cards could lie.</source>
        <translation>این عددها تخمینی‌اند و از امتحان کردن حالت‌های زیادی برای کارت‌های پنهان به دست آمده‌اند.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مرور بازی</translation>
    </message>
    <message>
        <source>A first game of %1</source>
        <translation>آموزش %1</translation>
    </message>
    <message>
        <source>New to %1?</source>
        <translation>اولین بار است که %1 بازی می‌کنی؟</translation>
    </message>
    <message>
        <source>A short first game shows you how to play. It takes about three minutes.</source>
        <translation>با یک بازی کوتاه یاد می‌گیری. حدود سه دقیقه طول می‌کشد.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>یادم بده</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>بلدم، بازی کنیم</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>شانس بُرد</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>نشانم بده</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>از اینجا دوباره امتحان کن</translation>
    </message>
    <message>
        <source>What cost %1 most</source>
        <translation>پرهزینه‌ترین حرکت‌های %1</translation>
    </message>
    <message>
        <source>Chosen: %1 to win</source>
        <translation>انتخاب شد: شانس بُرد %1</translation>
    </message>
    <message>
        <source>Better: %1 to win</source>
        <translation>بهتر بود: شانس بُرد %1</translation>
    </message>
    <message>
        <source>Nothing! Judged by what could be seen at the time, no move was a clear mistake.</source>
        <translation>هیچ! با چیزهایی که آن موقع دیده می‌شد، هیچ حرکتی آشکارا اشتباه نبود.</translation>
    </message>
    <message>
        <source>Who was going to win?</source>
        <translation>چه کسی داشت می‌برد؟</translation>
    </message>
    <message>
        <source>Looking back over the game…</source>
        <translation>در حال مرور بازی…</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>تماشای دوباره</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>ورق برگشت</translation>
    </message>
    <message>
        <source>%1&apos;s chance went from %2 to %3.</source>
        <translation>شانس %1 از %2 به %3 رسید.</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>لحظه‌های دیدنی</translation>
    </message>
    <message>
        <source>In this lesson, touch what the hand points at.</source>
        <translation>در این آموزش، همان را بزن که انگشت نشان می‌دهد.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>بازی را یاد بگیر</translation>
    </message>
    <message>
        <source>About Gavestan</source>
        <translation>دربارهٔ گاوستان</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>نسخهٔ %1</translation>
    </message>
    <message>
        <source>Gavestan is free software, under the MIT licence. It uses Qt, under the LGPL version 3, and the Noto fonts, under the Open Font License.</source>
        <translation>گاوستان نرم‌افزاری آزاد با پروانهٔ MIT است. در آن از Qt با پروانهٔ LGPL نسخهٔ ۳ و قلم‌های Noto با پروانهٔ OFL استفاده شده است.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>درباره</translation>
    </message>
    <message>
        <source>wins the game</source>
        <translation>بُردِ بازی</translation>
    </message>
    <message>
        <source>Better: %1. %2</source>
        <translation>حرکت بهتر: %1. %2</translation>
    </message>
    <message>
        <source>This bar has a block for each point, so the longest bar is ahead.</source>
        <translation>این نوار برای هر امتیاز یک خانه دارد؛ نوار هر کس بلندتر باشد جلوتر است.</translation>
    </message>
    <message>
        <source>The file would be over 1 MiB, and could not be opened again.</source>
        <translation>فایل از ۱ مگابایت بزرگ‌تر می‌شد و دیگر باز نمی‌شد.</translation>
    </message>
    <message>
        <source>It is open in another Gavestan window.</source>
        <translation>در پنجرهٔ دیگری از گاوستان باز است.</translation>
    </message>
    <message>
        <source>Line %1 is not a setting: %2</source>
        <translation>خط %1 هیچ تنظیمی نیست: %2</translation>
    </message>
    <message>
        <source>One saved game cannot be read, and is left as it is. A newer Gavestan may open it.</source>
        <translation>یکی از بازی‌های ذخیره‌شده خوانده نمی‌شود و دست‌نخورده مانده است. شاید نسخهٔ تازه‌تر گاوستان بازش کند.</translation>
    </message>
    <message>
        <source>%1 saved games cannot be read, and are left as they are. A newer Gavestan may open them.</source>
        <translation>%1 بازی ذخیره‌شده خوانده نمی‌شود و دست‌نخورده مانده است. شاید نسخهٔ تازه‌تر گاوستان بازشان کند.</translation>
    </message>
    <message>
        <source>Some of %1 could not be read. The rest is in use.</source>
        <translation>بخشی از %1 خوانده نشد. بقیه‌اش سر جایش است.</translation>
    </message>
    <message>
        <source>This file is damaged, and is set aside as %1.</source>
        <translation>این فایل خراب است و با نام %1 کنار گذاشته شد.</translation>
    </message>
    <message>
        <source>A newer Gavestan has written the people or the settings in %1, so this one does not change them. You can still play.</source>
        <translation>بازیکن‌ها یا تنظیماتِ %1 را نسخهٔ تازه‌تری از گاوستان نوشته است و این نسخه به آن‌ها دست نمی‌زند. باز هم می‌شود بازی کرد.</translation>
    </message>
    <message>
        <source>A file in %1 cannot be saved. You can still play.</source>
        <translation>یکی از فایل‌های %1 ذخیره نمی‌شود. باز هم می‌شود بازی کرد.</translation>
    </message>
    <message>
        <source>A finished game could not be written in the record book.</source>
        <translation>یک بازیِ تمام‌شده در دفتر افتخارات ثبت نشد.</translation>
    </message>
    <message>
        <source>The changes to the people could not be saved.</source>
        <translation>تغییرهای بازیکن‌ها ذخیره نشد.</translation>
    </message>
    <message>
        <source>The changes to the settings could not be saved.</source>
        <translation>تغییرهای تنظیمات ذخیره نشد.</translation>
    </message>
    <message>
        <source>This game cannot be thrown away</source>
        <translation>این بازی پاک نمی‌شود</translation>
    </message>
    <message>
        <source>Saving has failed</source>
        <translation>ذخیره نشد</translation>
    </message>
    <message>
        <source>If the disk is full, make some room and quit again.</source>
        <translation>اگر دیسک پر است، کمی جا باز کنید و دوباره خارج شوید.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>بدون ذخیره خارج می‌شوید؟</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>می‌مانم</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>خارج می‌شوم</translation>
    </message>
    <message>
        <source>Throwing it away ends a run of wins.</source>
        <translation>با پاک کردنش، بُردهای پیاپی تمام می‌شود.</translation>
    </message>
    <message>
        <source>Shows what is left, cards seen so far, and your total.</source>
        <translation>نمایش آنچه مانده، کارت‌های دیده‌شده و جمع کارت‌هایت.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
</context>
<context>
    <name>UnexplodedCow</name>
    <message>
        <source>Your pile</source>
        <translation>دستهٔ تو</translation>
    </message>
    <message>
        <source>Deck: %1</source>
        <translation>دستهٔ اصلی: %1</translation>
    </message>
    <message>
        <source>Used: %1</source>
        <translation>دورریخته: %1</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>بمب</translation>
    </message>
    <message>
        <source>Defuser</source>
        <translation>خنثی‌کن</translation>
    </message>
    <message>
        <source>Play card</source>
        <translation>کارت را بگذار</translation>
    </message>
    <message>
        <source>First tap a card in your hand to choose it.</source>
        <translation>اول روی یکی از کارت‌های دستت بزن تا انتخاب شود.</translation>
    </message>
    <message>
        <source>Choose just one card for this, or use “Play these and pass”.</source>
        <translation>برای این کار فقط یک کارت انتخاب کن، یا «این‌ها را بگذار و پاس بده» را بزن.</translation>
    </message>
    <message>
        <source>Play these and pass</source>
        <translation>این‌ها را بگذار و پاس بده</translation>
    </message>
    <message>
        <source>First tap the cards that you want to play.</source>
        <translation>اول روی کارت‌هایی که می‌خواهی بگذاری بزن.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>پاس</translation>
    </message>
    <message>
        <source>Phew!</source>
        <translation>آخیش!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>ای وای!</translation>
    </message>
    <message>
        <source>Is something burning?</source>
        <translation>بوی سوختنی میاد!</translation>
    </message>
    <message>
        <source>So close!</source>
        <translation>کم مونده بود!</translation>
    </message>
    <message>
        <source>Come here, cow!</source>
        <translation>بیا اینجا، حنایی!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>هورا!</translation>
    </message>
    <message>
        <source>Where is my cow?</source>
        <translation>پس گاوم کو؟</translation>
    </message>
    <message>
        <source>Bomb %1</source>
        <translation>بمب %1</translation>
    </message>
    <message>
        <source>Everyone gets two cows in their pasture.</source>
        <translation>هر بازیکن دو گاو در چراگاهش دارد.</translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %Ln card(s).</source>
        <translation>
            <numerusform>%1، %Ln کارت تازه برداشت.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deck is empty, so the used cards are shuffled into a new one.</source>
        <translation>دستهٔ اصلی تمام شد؛ کارت‌های دورریخته بُر می‌خورند و دستهٔ تازه می‌شوند.</translation>
    </message>
    <message>
        <source>%1 leads a new challenge.</source>
        <translation>چالش تازه را %1 شروع می‌کند.</translation>
    </message>
    <message>
        <source>%1 leads with an empty pasture, and so gets a cow from the bag.</source>
        <translation>%1 شروع‌کننده است و چراگاهش خالی است، پس یک گاو از کیسه به چراگاهش می‌رود.</translation>
    </message>
    <message>
        <source>%1 plays a card face down.</source>
        <translation>%1 یک کارت رو به پایین گذاشت.</translation>
    </message>
    <message>
        <source>%1 has no cards left, and so passes.</source>
        <translation>%1 دیگر کارتی ندارد و پاس می‌دهد.</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>%1 پاس داد.</translation>
    </message>
    <message>
        <source>Everyone has passed. Turn up the piles!</source>
        <translation>همه پاس دادند. کارت‌ها را رو کنید!</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the cards of a pile.</extracomment>
        <translation>، </translation>
    </message>
    <message>
        <source>%1 turns up %2: a total of %3.</source>
        <translation>%1 رو کرد: %2. جمعش می‌شود %3.</translation>
    </message>
    <message>
        <source>A Bomb! Any pile above %1 blows up, unless it has a Defuser.</source>
        <translation>بمب! هر دسته‌ای که جمعش از %1 بیشتر باشد می‌ترکد، مگر خنثی‌کن داشته باشد.</translation>
    </message>
    <message>
        <source>Every pile blew up, so nobody wins a cow.</source>
        <translation>همهٔ دسته‌ها ترکیدند، پس هیچ‌کس گاوی نمی‌برد.</translation>
    </message>
    <message>
        <source>%1 tie with %2, so nobody wins a cow.</source>
        <translation>%1 با جمع %2 مساوی شدند، پس هیچ‌کس گاوی نمی‌برد.</translation>
    </message>
    <message>
        <source>%1&apos;s turn: the leader must play a card.</source>
        <translation>نوبت %1 است: شروع‌کننده باید یک کارت بگذارد.</translation>
    </message>
    <message>
        <source>%1&apos;s turn: play a card, or pass?</source>
        <translation>نوبت %1 است: کارت می‌گذارد یا پاس می‌دهد؟</translation>
    </message>
    <message>
        <source>%1, you lead and your cards are all alike, so one of them is played.</source>
        <translation>%1، تو شروع‌کننده‌ای و همهٔ کارت‌هایت مثل هم‌اند، پس یکی از آن‌ها بازی می‌شود.</translation>
    </message>
    <message>
        <source>%1, you lead: choose at least one card to play.</source>
        <translation>%1، تو شروع‌کننده‌ای: دست‌کم یک کارت انتخاب کن و بگذار.</translation>
    </message>
    <message>
        <source>%1, your turn: choose cards to play, or pass.</source>
        <translation>%1، نوبت توست: کارت انتخاب کن و بگذار، یا پاس بده.</translation>
    </message>
    <message>
        <source>Unexploded Cow</source>
        <translation>گاو منفجرنشده</translation>
    </message>
    <message>
        <source>Pile it high, but mind the Bombs!</source>
        <translation>بیشتر بیاور، ولی مواظب بمب باش!</translation>
    </message>
    <message>
        <source>Family adds Bombs, which blow up piles that are too high, and Defusers, which save them.</source>
        <translation>بازی خانوادگی بمب و خنثی‌کن هم دارد: بمب دسته‌هایی را که جمعشان زیاد است می‌ترکاند و خنثی‌کن نجاتشان می‌دهد.</translation>
    </message>
    <message>
        <source>Special cards</source>
        <translation>کارت‌های ویژه</translation>
    </message>
    <message>
        <source>Four Bombs and two Defusers join the deck.</source>
        <translation>چهار بمب و دو خنثی‌کن به دستهٔ اصلی اضافه می‌شود.</translation>
    </message>
    <message>
        <source>Cows to win</source>
        <translation>چند گاو برای بردن</translation>
    </message>
    <message>
        <source>The first to collect this many cows wins the game.</source>
        <translation>هر کس زودتر این تعداد گاو جمع کند، برنده است.</translation>
    </message>
    <message>
        <source>The leader must play a card before passing.</source>
        <translation>شروع‌کننده پیش از پاس دادن باید یک کارت بگذارد.</translation>
    </message>
    <message>
        <source>That card is not in the player&apos;s hand.</source>
        <translation>این کارت در دست بازیکن نیست.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cow(s)</source>
        <translation>
            <numerusform>%Ln گاو</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins the challenge!</source>
        <translation>%1 این چالش را برد!</translation>
    </message>
    <message>
        <source>You have chosen cards. Play them, or tap them again to put them back.</source>
        <translation>کارت انتخاب کرده‌ای. یا آن‌ها را بگذار، یا دوباره رویشان بزن تا برگردند.</translation>
    </message>
    <message>
        <source>Over %1, no Defuser? Boom!</source>
        <translation>بدون خنثی‌کن، بالای %1 می‌ترکد.</translation>
    </message>
    <message>
        <source>%1 has %2, more than the Bomb&apos;s fuse, but the Defuser saves the pile!</source>
        <translation>جمع کارت‌های %1 شد %2؛ از فتیلهٔ بمب بیشتر بود، ولی خنثی‌کن نجاتش داد!</translation>
    </message>
    <message>
        <source>Boom! %1 has %2, more than the Bomb&apos;s fuse, so the pile blows up.</source>
        <translation>بوم! جمع %1 شد %2، بیشتر از فتیلهٔ بمب؛ دسته‌اش ترکید.</translation>
    </message>
    <message>
        <source>%1 wins with the best total, %2, and collects a cow!</source>
        <translation>%1 با بهترین جمع، یعنی %2، برنده شد و یک گاو گرفت!</translation>
    </message>
    <message>
        <source>%1 wins with the best total, %2, but has no cow in the pasture to collect.</source>
        <translation>%1 با بهترین جمع، یعنی %2، برنده شد، ولی در چراگاهش گاوی نمانده.</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>گاو</translation>
    </message>
    <message>
        <source>%1, your pasture is empty, so a win brings no cow. Play, or pass?</source>
        <translation>%1، چراگاهت خالی است؛ اگر ببری هم گاوی نمی‌گیری. کارت یا پاس؟</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>دستهٔ اصلی</translation>
    </message>
    <message>
        <source>The used cards</source>
        <translation>کارت‌های دورریخته</translation>
    </message>
    <message>
        <source>%1&apos;s hand</source>
        <translation>دست %1</translation>
    </message>
    <message>
        <source>%1&apos;s pile</source>
        <translation>دستهٔ %1</translation>
    </message>
    <message>
        <source>%1&apos;s pasture</source>
        <translation>چراگاه %1</translation>
    </message>
    <message>
        <source>%1&apos;s collected cows</source>
        <translation>گاوهایی که %1 گرفته</translation>
    </message>
    <message>
        <source>Boldest bluff</source>
        <translation>جسورترین بلوف</translation>
    </message>
    <message>
        <source>Beat a hand that could have been %1 higher.</source>
        <translation>از حریفی برده که می‌توانست %1 تا بیشتر از او بیاورد.</translation>
    </message>
    <message>
        <source>Big bang</source>
        <translation>ترقه‌باز</translation>
    </message>
    <message numerus="yes">
        <source>Blew up %Ln rival pile(s).</source>
        <translation>
            <numerusform>%Ln دستهٔ حریف را ترکانده.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation>خونسرد</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln pile(s) with a Defuser.</source>
        <translation>
            <numerusform>%Ln دسته را با خنثی‌کن نجات داده.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your pasture is empty and a win brings no cow, so pass and keep your cards.</source>
        <translation>چراگاهت خالی است و با بردن گاوی نمی‌گیری؛ پاس بده و کارت‌هایت را نگه دار.</translation>
    </message>
    <message>
        <source>Even your best pile wins only about %1 of the time, so pass and keep your cards.</source>
        <translation>بهترین دسته‌ات هم فقط حدود %1 شانس دارد؛ پاس بده و کارت‌هایت را نگه دار.</translation>
    </message>
    <message>
        <source>Your pile of %1 will probably win as it is, so pass.</source>
        <translation>دسته‌ات با همین جمع %1 احتمالاً می‌برد؛ پاس بده.</translation>
    </message>
    <message>
        <source>These cards should do more for you in a later challenge, so pass.</source>
        <translation>این کارت‌ها احتمالاً در چالش‌های بعدی بیشتر به دردت می‌خورند؛ پاس بده.</translation>
    </message>
    <message>
        <source>Everyone else has passed without a card, so this pile is sure to win.</source>
        <translation>بقیه بدون کارت پاس داده‌اند، پس این دسته حتماً می‌برد.</translation>
    </message>
    <message numerus="yes">
        <source>This pile will probably lose, but it lets you draw %Ln new card(s).</source>
        <translation>
            <numerusform>این دسته احتمالاً می‌بازد، ولی به‌جایش %Ln کارت تازه برمی‌داری.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your Bomb is a danger to piles above %1, while your Defuser keeps your own %2 safe.</source>
        <translation>بمبت برای دسته‌های بالای %1 خطر دارد و خنثی‌کنت جمع %2 خودت را سالم نگه می‌دارد.</translation>
    </message>
    <message>
        <source>Your Bomb is a danger to piles above %1, and your own is only %2.</source>
        <translation>بمبت برای دسته‌های بالای %1 خطر دارد و جمع خودت فقط %2 است.</translation>
    </message>
    <message>
        <source>Your Defuser keeps every Bomb off this pile of %1.</source>
        <translation>جمع این دسته %1 است و خنثی‌کنت نمی‌گذارد هیچ بمبی آن را بترکاند.</translation>
    </message>
    <message>
        <source>Nobody else can have a Bomb, so this pile of %1 is safe.</source>
        <translation>بمبی دست بقیه نیست، پس جمع %1 نمی‌ترکد.</translation>
    </message>
    <message>
        <source>%1 is the highest pile that you can make, and your hand refills for free.</source>
        <translation>%1 بیشترین جمعی است که می‌توانی بیاوری و دستت هم دوباره پر می‌شود.</translation>
    </message>
    <message>
        <source>A pile of %1 is worth the risk that somebody plays Bomb %2.</source>
        <translation>شاید کسی بمب %2 بگذارد، ولی جمع %1 به خطرش می‌ارزد.</translation>
    </message>
    <message numerus="yes">
        <source>A pile of %1 has a chance, and keeps %Ln card(s) for the next challenge.</source>
        <translation>
            <numerusform>جمع %1 شانس بردن دارد و %Ln کارت هم برای چالش بعد می‌ماند.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best bluff</source>
        <translation>بهترین بلوف</translation>
    </message>
    <message>
        <source>%1 won with just %2, while %3 could have made %4.</source>
        <translation>%1 فقط با %2 برنده شد؛ %3 می‌توانست %4 بیاورد.</translation>
    </message>
    <message>
        <source>Closest showdown</source>
        <translation>نزدیک‌ترین رقابت</translation>
    </message>
    <message>
        <source>%1 and %2 tied with %3.</source>
        <translation>%1 و %2 با جمع %3 مساوی شدند.</translation>
    </message>
    <message>
        <source>%1 beat %2, by %3 to %4.</source>
        <translation>%1 با نتیجهٔ %3 به %4 از %2 برد.</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>گذاشتن %1</translation>
    </message>
    <message>
        <source>You collected three cows first, so you win! Pile it high, but mind the Bombs.</source>
        <translation>زودتر از همه سه گاو گرفتی و بردی! یادت باشد: جمعت را بالا ببر، ولی مواظب بمب باش.</translation>
    </message>
    <message>
        <source>The highest pile wins a cow, and three cows win the game. Tap your 5, then play it.</source>
        <translation>هر کس جمع کارت‌هایش بیشتر باشد یک گاو می‌گیرد. با سه گاو برنده‌ای. روی ۵ بزن و آن را بگذار.</translation>
    </message>
    <message>
        <source>Kakoli&apos;s card is hidden. Make your pile higher: add your 3.</source>
        <translation>کارت کاکلی پنهان است. جمع خودت را بیشتر کن: ۳ را هم بگذار.</translation>
    </message>
    <message>
        <source>Kakoli has passed. Pass too, and the piles are turned up.</source>
        <translation>کاکلی پاس داد. تو هم پاس بده تا کارت‌ها رو شوند.</translation>
    </message>
    <message>
        <source>5 and 3 make 8, which beats 4. You collect a cow from your pasture!</source>
        <translation>۵ و ۳ می‌شود ۸ که از ۴ بیشتر است. یک گاو از چراگاهت می‌گیری!</translation>
    </message>
    <message>
        <source>You can choose several cards at once. Tap your 2 and your 4, then play them and pass.</source>
        <translation>می‌توانی چند کارت را با هم انتخاب کنی. روی ۲ و ۴ بزن؛ بعد آن‌ها را بگذار و پاس بده.</translation>
    </message>
    <message>
        <source>6 and 6 is a tie, so nobody wins a cow.</source>
        <translation>۶ و ۶ مساوی‌اند، پس هیچ‌کس گاوی نمی‌برد.</translation>
    </message>
    <message>
        <source>You drew a Bomb! It blows up every pile above 12. Play it with your 7.</source>
        <translation>یک بمب به دستت آمد! هر دسته‌ای را که جمعش بالای ۱۲ باشد می‌ترکاند. آن را با ۷ بگذار.</translation>
    </message>
    <message>
        <source>Boom! Kakoli&apos;s 15 was above 12, so your 7 wins.</source>
        <translation>بوم! جمع کاکلی ۱۵ بود، بیشتر از ۱۲؛ پس دسته‌اش ترکید و تو با ۷ بردی.</translation>
    </message>
    <message>
        <source>Your pasture is empty now. Play just your 3, and see what a win brings.</source>
        <translation>حالا چراگاهت خالی است. فقط ۳ را بگذار و ببین اگر ببری چه می‌شود.</translation>
    </message>
    <message>
        <source>You won, but had no cow to collect. The bag gives you one when it is your turn to lead.</source>
        <translation>بردی، ولی گاوی نداشتی که بگیری. هر وقت شروع‌کننده شوی، یک گاو از کیسه به چراگاهت می‌آید.</translation>
    </message>
    <message>
        <source>You have a new cow, and a Defuser, which keeps Bombs off your pile. Play it with both 8s.</source>
        <translation>یک گاو تازه داری و یک خنثی‌کن که نمی‌گذارد دسته‌ات بترکد. آن را با هر دو ۸ بگذار.</translation>
    </message>
    <message>
        <source>Kakoli played a Bomb, but your Defuser saved your 16!</source>
        <translation>کاکلی بمب گذاشت، ولی خنثی‌کن دسته‌ات را نجات داد و با جمع ۱۶ بردی!</translation>
    </message>
    <message>
        <source>This Bomb blows up every pile above %1, even its own.</source>
        <translation>این بمب هر دستهٔ بالای %1 را می‌ترکاند، حتی دستهٔ خودش را.</translation>
    </message>
    <message>
        <source>A Defuser adds nothing, but keeps every Bomb off its own pile.</source>
        <translation>خنثی‌کن چیزی به جمع اضافه نمی‌کند، ولی نمی‌گذارد دستهٔ خودش بترکد.</translation>
    </message>
    <message>
        <source>This card adds %1 to a pile&apos;s total.</source>
        <translation>این کارت %1 تا به جمع دسته اضافه می‌کند.</translation>
    </message>
    <message numerus="yes">
        <source>The first to collect %Ln cow(s) wins the game.</source>
        <translation>
            <numerusform>هر کس زودتر %Ln گاو بگیرد، بازی را می‌برد.</numerusform>
        </translation>
    </message>
    <message>
        <source>You hold 4 secret cards. The leader starts each challenge by playing one, face down.</source>
        <translation>۴ کارت پنهان در دست داری. در هر چالش، اول شروع‌کننده یک کارت رو به پایین می‌گذارد.</translation>
    </message>
    <message>
        <source>In turn, add a card to your own pile, or pass. After a pass you add no more in this challenge.</source>
        <translation>به نوبت، یا یک کارت روی دستهٔ خودت بگذار یا پاس بده. بعد از پاس، در این چالش دیگر کارتی نمی‌گذاری.</translation>
    </message>
    <message>
        <source>When all have passed, the highest total wins a cow from its own pasture. In a tie, nobody does.</source>
        <translation>همه که پاس دادند، هر کس جمعش بیشتر است یک گاو از چراگاه خودش می‌گیرد. اگر مساوی شود، هیچ‌کس.</translation>
    </message>
    <message>
        <source>A Bomb blows up every pile that is above its number, even its own. That pile cannot win.</source>
        <translation>بمب هر دسته‌ای را که جمعش از عدد بمب بیشتر باشد می‌ترکاند، حتی دستهٔ خودش را. آن دسته دیگر نمی‌برد.</translation>
    </message>
    <message>
        <source>A Defuser keeps every Bomb off its own pile. Bombs and Defusers count 0.</source>
        <translation>دسته‌ای که خنثی‌کن دارد با هیچ بمبی نمی‌ترکد. بمب و خنثی‌کن چیزی به جمع اضافه نمی‌کنند.</translation>
    </message>
    <message>
        <source>With an empty pasture, a win brings no cow. You get a new cow from the bag when you lead.</source>
        <translation>چراگاهت که خالی باشد، اگر ببری هم گاو نمی‌گیری. شروع‌کننده که شدی، گاوی از کیسه به آن می‌آید.</translation>
    </message>
    <message>
        <source>Then everyone draws back up to 4 cards, and the next player leads.</source>
        <translation>بعد همه کارت برمی‌دارند تا دوباره ۴ تا شود و نفر بعد شروع می‌کند.</translation>
    </message>
    <message>
        <source>Everyone plays cards face down, and the highest total collects a cow from its own pasture. Three cows win. It names special cards, but not what they do.</source>
        <translation>هر کس کارت‌هایش را رو به پایین می‌گذارد و کسی که جمعش بیشتر است یک گاو از چراگاه خودش می‌گیرد. سه گاو یعنی بُرد. دفترچه از کارت‌های ویژه اسم برده، ولی نگفته چه می‌کنند.</translation>
    </message>
    <message>
        <source>As printed, you have two cows and need three, so nobody could win: we give the leader a cow from the bag. Play goes round until all have passed. There are four of each number, and used cards are shuffled when the deck runs out.</source>
        <translation>طبق دفترچه دو گاو داری و سه تا لازم است، پس کسی نمی‌توانست ببرد؛ ما به شروع‌کننده یک گاو از کیسه می‌دهیم. نوبت آن‌قدر می‌چرخد تا همه پاس بدهند. از هر عدد چهار تا هست و دستهٔ اصلی که تمام شد، کارت‌های دورریخته بُر می‌خورند.</translation>
    </message>
    <message>
        <source>Four Bombs and two Defusers. Your hand refills for free, so with numbers alone it is hard to do better than playing every card. Bombs make a high pile a risk.</source>
        <translation>چهار بمب و دو خنثی‌کن. دستت همیشه دوباره پر می‌شود، پس بدون این‌ها سخت می‌شود کاری بهتر از گذاشتن همهٔ کارت‌ها کرد. با بمب، جمع بالا خطر دارد.</translation>
    </message>
    <message>
        <source>A hand is secret. It is filled up to 4 cards after each challenge.</source>
        <translation>دست هر کس پنهان است و بعد از هر چالش دوباره ۴ کارت می‌شود.</translation>
    </message>
    <message>
        <source>This pile is turned up when everyone has passed.</source>
        <translation>این کارت‌ها وقتی رو می‌شوند که همه پاس داده باشند.</translation>
    </message>
    <message>
        <source>Win a challenge to collect a cow from your own pasture.</source>
        <translation>هر چالشی را ببری، یک گاو از چراگاه خودت می‌گیری.</translation>
    </message>
    <message>
        <source>A leader with an empty pasture gets a cow from this bag.</source>
        <translation>اگر چراگاه شروع‌کننده خالی باشد، یک گاو از این کیسه به چراگاهش می‌رود.</translation>
    </message>
    <message>
        <source>Everyone draws from the deck after each challenge.</source>
        <translation>بعد از هر چالش، همه از دستهٔ اصلی کارت برمی‌دارند.</translation>
    </message>
    <message>
        <source>The bell marks the leader, who must play the first card.</source>
        <translation>زنگوله نشانهٔ شروع‌کننده است که باید کارت اول را بگذارد.</translation>
    </message>
    <message>
        <source>With your pasture empty a win brings no cow, but it stops anyone else from collecting one.</source>
        <translation>چراگاهت خالی است و اگر ببری گاو نمی‌گیری، ولی نمی‌گذاری کس دیگری هم بگیرد.</translation>
    </message>
    <message>
        <source>%1 is your highest safe pile: the others&apos; Bombs only blow up piles above %2.</source>
        <translation>%1 بیشترین جمع بی‌خطر توست: بمب‌های بقیه فقط دسته‌های بالای %2 را می‌ترکانند.</translation>
    </message>
    <message>
        <source>A pile of %1 is safe, as the others&apos; Bombs only blow up piles above %2, and it keeps cards for later.</source>
        <translation>جمع %1 بی‌خطر است، چون بمب‌های بقیه فقط بالای %2 را می‌ترکانند؛ برای بعد هم کارت می‌ماند.</translation>
    </message>
    <message>
        <source>No cows</source>
        <translation>بدون گاو</translation>
    </message>
    <message>
        <source>pile wins</source>
        <translation>می‌برد</translation>
    </message>
    <message>
        <source>blows up</source>
        <translation>می‌ترکد</translation>
    </message>
    <message>
        <source>The pile wins %1 of the time, and blows up %2 of the time.</source>
        <translation>این دسته به احتمال %1 می‌برد و به احتمال %2 می‌ترکد.</translation>
    </message>
    <message>
        <source>The pile wins %1</source>
        <translation>شانس این دسته: %1</translation>
    </message>
    <message>
        <source>Bomb with fuse %1</source>
        <translation>بمب با فتیلهٔ %1</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>پاس</translation>
    </message>
    <message>
        <source>Boom!</source>
        <translation>ترکید!</translation>
    </message>
    <message>
        <source>Saved!</source>
        <translation>خنثی شد!</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>مساوی</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>برنده</translation>
    </message>
    <message>
        <source>Total: %1. Your own Bomb would blow this pile up.</source>
        <translation>جمع: %1. بمب خودت این دسته را می‌ترکاند.</translation>
    </message>
</context>
</TS>
