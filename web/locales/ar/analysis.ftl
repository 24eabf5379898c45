analysis-title = رقعة التحليل
analysis-setting-up = جارٍ تجهيز الرقعة…
analysis-cannot-open = تعذّر فتح الرقعة
analysis-waiting-title = في انتظار الخادم
analysis-waiting = في انتظار الخادم…
analysis-fresh-board = رقعة جديدة
analysis-begin = للبدء يمكنك تحريك قطعة، أو فتح PGN أو FEN أو لصقه أو إفلاته هنا.
analysis-start = البداية
analysis-pane-moves = النقلات
analysis-pane-notes = ملاحظات
analysis-pane-lines = الخطوط
analysis-pane-review = مراجعة
analysis-open = فتح
analysis-export = تصدير
analysis-to-move =
    { $color ->
        [w] دور الأبيض
       *[b] دور الأسود
    }
analysis-ended =
    { $winner ->
        [w] { $reason }: فاز الأبيض
        [b] { $reason }: فاز الأسود
       *[none] { $reason }: تعادل
    }
analysis-checks-needed =
    { $color ->
        [w]
            { $count ->
                [one] يحتاج الأبيض إلى الكش مرة واحدة
                [two] يحتاج الأبيض إلى الكش مرتين
                [few] يحتاج الأبيض إلى الكش { $count } مرات
                [many] يحتاج الأبيض إلى الكش { $count } مرة
               *[other] يحتاج الأبيض إلى الكش { $count } مرة
            }
       *[b]
            { $count ->
                [one] يحتاج الأسود إلى الكش مرة واحدة
                [two] يحتاج الأسود إلى الكش مرتين
                [few] يحتاج الأسود إلى الكش { $count } مرات
                [many] يحتاج الأسود إلى الكش { $count } مرة
               *[other] يحتاج الأسود إلى الكش { $count } مرة
            }
    }
analysis-versus = { $white } ضد { $black }
analysis-unnamed-game = مباراة بلا اسم
analysis-game-choice = المباراة من هذا الملف
analysis-game-faulty = { $name } (فيها خطأ)
analysis-game-edited = { $name } (معدّلة)
analysis-promote = تقديم هذا التفريع
analysis-prune = الحذف من هذه النقلة فما بعدها
analysis-undo = تراجع
analysis-comment = تعليق
analysis-comment-on = تعليق على { $move }
analysis-comment-on-game = تعليق على المباراة
analysis-intro = تعليق قبل النقلة
analysis-intro-to = تعليق قبل { $move }
analysis-intro-to-game = تعليق قبل المباراة
analysis-remove-glyph = إزالة: { $meaning }
analysis-signed-out = لم يُسجَّل دخولك، فتبقى هذه الملاحظات حتى إغلاق هذا التبويب فقط.
analysis-full-tab = مساحة التخزين ممتلئة. تبقى آخر ملاحظاتك حتى إغلاق هذا التبويب، فيُرجى تصديرها.
analysis-full-memory = مساحة التخزين ممتلئة. لم تُحفظ آخر ملاحظاتك، فيُرجى تصديرها.
analysis-off-tournament = الحاسوب متوقف حتى تنتهي مباراة البطولة هذه.
analysis-off-own-game = الحاسوب متوقف حتى تنتهي { $game }.
analysis-your-game = مباراتك
analysis-pgn-or-fen = PGN أو FEN
analysis-leave-empty = تُترك فارغة لفتح رقعة جديدة
analysis-choose-file = اختيار ملف
analysis-not-pgn = هذا ليس PGN ولا FEN.
analysis-too-long = المباراة الأولى أطول من أن تُفتح هنا.
analysis-only-chess = التحليل لمباريات الشطرنج فقط.
analysis-long-file =
    { $count ->
        [one] الملف طويل: يمكن فتح أول مباراة منه فقط.
        [two] الملف طويل: يمكن فتح أول مباراتين منه فقط.
        [few] الملف طويل: يمكن فتح أول { $count } مباريات منه فقط.
        [many] الملف طويل: يمكن فتح أول { $count } مباراة منه فقط.
       *[other] الملف طويل: يمكن فتح أول { $count } مباراة منه فقط.
    }
analysis-notes-kept = ملاحظاتك محفوظة في «فتح».
analysis-notes-deleted = حُذفت هذه الملاحظات.
analysis-notes-device = ملاحظاتك على هذا الجهاز
analysis-notes-tab = ملاحظات هذا التبويب
analysis-notes-games =
    { $count ->
        [one] مباراة واحدة: { $first }
        [two] مباراتان: { $first }
        [few] { $count } مباريات: { $first }
        [many] { $count } مباراة: { $first }
       *[other] { $count } مباراة: { $first }
    }
analysis-notes-position = وضعية
analysis-delete-notes = حذف هذه الملاحظات؟
analysis-delete-named = حذف { $name }
analysis-delete-warning = { $name }. لا يمكن التراجع عن ذلك.
analysis-games = المباريات
analysis-all-games =
    { $count ->
        [one] مباراة واحدة
        [two] كلتا المباراتين
        [few] كل المباريات ({ $count })
        [many] كل المباريات ({ $count })
       *[other] كل المباريات ({ $count })
    }
analysis-this-game = هذه المباراة
analysis-this-position = هذه الوضعية
analysis-omits-faulty =
    { $count ->
        [one] لا يشمل هذا مباراة واحدة فيها خطأ.
        [two] لا يشمل هذا مباراتين فيهما خطأ.
        [few] لا يشمل هذا { $count } مباريات فيها أخطاء.
        [many] لا يشمل هذا { $count } مباراة فيها أخطاء.
       *[other] لا يشمل هذا { $count } مباراة فيها أخطاء.
    }
analysis-omits-rest =
    { $count ->
        [one] لا يشمل هذا ما بعد أول مباراة.
        [two] لا يشمل هذا ما بعد أول مباراتين.
        [few] لا يشمل هذا ما بعد أول { $count } مباريات.
        [many] لا يشمل هذا ما بعد أول { $count } مباراة.
       *[other] لا يشمل هذا ما بعد أول { $count } مباراة.
    }
analysis-keep-original = يُرجى الاحتفاظ بالملف الأصلي.
analysis-pgn = PGN مع التفريعات والتعليقات
analysis-fen = FEN
analysis-copy-pgn = نسخ PGN
analysis-download = تنزيل
analyst-evaluation = التقييم
analyst-evaluate = تقييم الوضعيات
analyst-best-lines = أفضل الخطوط
analyst-no-line = لا يوجد خط
analyst-play = لعب { $move }
analyst-thinking = جارٍ التفكير…
analyst-off = متوقف
analyst-unknown = غير معروف بعد
analyst-depth = { $engine } · العمق { $depth }
analyst-level = المباراة متكافئة
analyst-won =
    { $color ->
        [w] فاز الأبيض
       *[b] فاز الأسود
    }
analyst-wins-in =
    { $color ->
        [w]
            { $moves ->
                [one] يفوز الأبيض في نقلة واحدة
                [two] يفوز الأبيض في نقلتين
                [few] يفوز الأبيض في { $moves } نقلات
                [many] يفوز الأبيض في { $moves } نقلة
               *[other] يفوز الأبيض في { $moves } نقلة
            }
       *[b]
            { $moves ->
                [one] يفوز الأسود في نقلة واحدة
                [two] يفوز الأسود في نقلتين
                [few] يفوز الأسود في { $moves } نقلات
                [many] يفوز الأسود في { $moves } نقلة
               *[other] يفوز الأسود في { $moves } نقلة
            }
    }
analyst-edge =
    { $color ->
        [w] أفضلية طفيفة للأبيض
       *[b] أفضلية طفيفة للأسود
    }
analyst-better =
    { $color ->
        [w] الأبيض أفضل
       *[b] الأسود أفضل
    }
analyst-winning =
    { $color ->
        [w] الأبيض في طريقه للفوز
       *[b] الأسود في طريقه للفوز
    }
review-start = مراجعة المباراة
review-again = إعادة المراجعة
review-no-moves = لا نقلات لمراجعتها بعد.
review-progress = الوضعيات التي رُوجعت
review-graph = سير المباراة
review-accuracy = الدقة
review-rest = لم تُراجَع النقلات بعد { $move }.
review-cut-off = انقطعت المراجعة.
review-too-long = هذه المباراة أطول من أن تُراجَع.
review-done = انتهت المراجعة. عدد الأخطاء الفادحة: { $count }.
review-finding =
    { $finding ->
        [inaccuracy] هفوة
        [mistake] خطأ
        [blunder] خطأ فادح
       *[missed-mate] تفويت كش مات في نقلة
    }
review-findings =
    { $finding ->
        [inaccuracy] هفوات
        [mistake] أخطاء
        [blunder] أخطاء فادحة
       *[missed-mate] كش مات ضائع
    }
review-move-was =
    { $finding ->
        [inaccuracy] النقلة { $move } هفوة.
        [mistake] النقلة { $move } خطأ.
        [blunder] النقلة { $move } خطأ فادح.
       *[missed-mate] النقلة { $move } فوّتت كش مات في نقلة.
    }
review-count =
    { $color ->
        [w] { $findings } من الأبيض: { $count }. عرض التالي
       *[b] { $findings } من الأسود: { $count }. عرض التالي
    }
review-show-next = عرض التالي
review-show = عرض { $move }
review-show-instead = عرض { $move } بدلًا منها
review-hint = عند كل نقلة عليها علامة يمكنك رؤية ما كان أفضل منها.
glyph-1 = نقلة جيدة
glyph-2 = خطأ
glyph-3 = نقلة رائعة
glyph-4 = خطأ فادح
glyph-5 = نقلة مثيرة للاهتمام
glyph-6 = نقلة مشكوك فيها
glyph-7 = نقلة إجبارية
glyph-8 = النقلة الوحيدة
glyph-9 = أسوأ نقلة
glyph-10 = وضعية متكافئة
glyph-11 = فرص متساوية، وضعية هادئة
glyph-12 = فرص متساوية، وضعية نشطة
glyph-13 = وضعية غير واضحة
glyph-14 = الأبيض أفضل قليلًا
glyph-15 = الأسود أفضل قليلًا
glyph-16 = الأبيض أفضل
glyph-17 = الأسود أفضل
glyph-18 = الأبيض في طريقه للفوز
glyph-19 = الأسود في طريقه للفوز
glyph-20 = أفضلية ساحقة للأبيض
glyph-21 = أفضلية ساحقة للأسود
glyph-140 = بفكرة
glyph-141 = موجّهة ضد
glyph-142 = الأفضل
glyph-143 = الأسوأ
glyph-144 = يعادلها
glyph-145 = تعليق المحرر
glyph-146 = نقلة مبتكرة
glyph-22 =
    { $color ->
        [w] الأبيض في زوغزوانغ
       *[b] الأسود في زوغزوانغ
    }
glyph-26 =
    { $color ->
        [w] للأبيض مساحة أكبر
       *[b] للأسود مساحة أكبر
    }
glyph-32 =
    { $color ->
        [w] الأبيض أسبق في نشر القطع
       *[b] الأسود أسبق في نشر القطع
    }
glyph-36 =
    { $color ->
        [w] المبادرة للأبيض
       *[b] المبادرة للأسود
    }
glyph-40 =
    { $color ->
        [w] الهجوم للأبيض
       *[b] الهجوم للأسود
    }
glyph-44 =
    { $color ->
        [w] لدى الأبيض تعويض
       *[b] لدى الأسود تعويض
    }
glyph-132 =
    { $color ->
        [w] لدى الأبيض لعب مضاد
       *[b] لدى الأسود لعب مضاد
    }
glyph-136 =
    { $color ->
        [w] وقت الأبيض ضيق
       *[b] وقت الأسود ضيق
    }
glyph-138 =
    { $color ->
        [w] وقت الأبيض ضيق جدًا
       *[b] وقت الأسود ضيق جدًا
    }
glyph-other = الملاحظة { $number }، وليس لها رمز معتاد
