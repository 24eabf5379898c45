ratings-ladder-empty = لم يلعب أحد هنا مباراة مصنّفة من هذا النوع بعد.
ratings-rating = التصنيف
ratings-games = المباريات
ratings-hidden = أخفى المضيف التصنيفات.
ratings-last-games =
    { $count ->
        [one] يعرض الرسم آخر مباراة.
        [two] يعرض الرسم آخر مباراتين.
        [few] يعرض الرسم آخر { $count } مباريات.
        [many] يعرض الرسم آخر { $count } مباراة.
       *[other] يعرض الرسم آخر { $count } مباراة.
    }
ratings-won = فوز
ratings-drawn = تعادل
ratings-lost = خسارة
ratings-variant = النمط
ratings-graph = تغيّر التصنيف من { $start } إلى { $end }. أدنى قيمة له { $lowest }، وأعلاها { $highest }.
