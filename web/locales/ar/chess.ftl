chess-piece =
    { $piece ->
        [pawn] بيدق
        [knight] حصان
        [bishop] فيل
        [rook] رخ
        [queen] وزير
        [king] ملك
       *[other] { $piece }
    }
chess-the-piece =
    { $piece ->
        [pawn] البيدق
        [knight] الحصان
        [bishop] الفيل
        [rook] الرخ
        [queen] الوزير
        [king] الملك
       *[other] { $piece }
    }
chess-piece-label = { chess-piece }
chess-colored-piece =
    { $color ->
        [white] { chess-piece } أبيض
       *[black] { chess-piece } أسود
    }
chess-unnamed-piece = القطعة { $letter }
chess-piece-count = { chess-piece }: { $count }
chess-pocket =
    { $color ->
        [white] جيب الأبيض
       *[black] جيب الأسود
    }
chess-has-taken = القطع المأسورة: { $pieces }
chess-checks-to-win =
    { $count ->
        [one] للفوز: كش مرة واحدة
        [two] للفوز: كش مرتين
        [few] للفوز: كش { $count } مرات
        [many] للفوز: كش { $count } مرة
       *[other] للفوز: كش { $count } مرة
    }
chess-say-takes = يأسر
chess-say-drop = يوضع على
chess-say-promotes = يترقّى إلى
chess-say-short-castling = تبييت قصير
chess-say-long-castling = تبييت طويل
chess-say-check = { $move }، كش
chess-say-checkmate = { $move }، كش مات
chess-say-move =
    { $color ->
        [white] الأبيض: { $move }.
       *[black] الأسود: { $move }.
    }
chess-say-start = البداية
chess-board = رقعة الشطرنج
chess-in-check = في وضع كش
chess-legal-move = نقلة قانونية
chess-promote-to = الترقية إلى
chess-flip = قلب الرقعة
chess-first-position = الوضعية الأولى
chess-previous-move = النقلة السابقة
chess-next-move = النقلة التالية
chess-last-position = الوضعية الأخيرة
chess-moves = النقلات
chess-no-moves = لا نقلات بعد
chess-type-move = كتابة نقلة
chess-type-move-example = كتابة نقلة، مثل Nf3
chess-draw-shapes = رسم أسهم ودوائر
chess-draw-hint = السحب يرسم سهمًا، والنقر يرسم دائرة.
chess-clear-shapes = مسح الأسهم والدوائر
chess-pen-green = أخضر
chess-pen-red = أحمر
chess-pen-blue = أزرق
chess-pen-yellow = أصفر
chess-arrow =
    { $color ->
        [red] سهم أحمر من { $from } إلى { $to }
        [blue] سهم أزرق من { $from } إلى { $to }
        [yellow] سهم أصفر من { $from } إلى { $to }
       *[green] سهم أخضر من { $from } إلى { $to }
    }
chess-circle =
    { $color ->
        [red] دائرة حمراء على { $square }
        [blue] دائرة زرقاء على { $square }
        [yellow] دائرة صفراء على { $square }
       *[green] دائرة خضراء على { $square }
    }
chess-shape-begun = يُرجى اختيار نهاية السهم، أو { $square } مرة أخرى لرسم دائرة.
chess-shape-removed = تم المسح
chess-title = الشطرنج
chess-blurb = بساعة أو من دونها، وبأنماطه المختلفة.
chess-your-turn = دورك
chess-your-turn-in-check = كش! دورك
chess-to-move = دور { $name }
chess-to-move-in-check = كش! دور { $name }
chess-premove = نقلة مسبقة: { $move }
chess-cancel-premove = إلغاء النقلة المسبقة
chess-analyse = تحليل
chess-this-game = هذه المباراة
chess-pgn = PGN
chess-watchers = المشاهدون: { $count }
chess-put-aside = تأجيل المباراة
chess-engine-silent = لم يردّ المحرك { $name }، فلعب محرك Plyboard بدلًا منه.
chess-taken-back = تم التراجع عن النقلة.
chess-clocks-started = بدأت الساعات.
chess-take-back = تراجع
chess-takeback-asked = طلب تراجع عن نقلة من { $name }
chess-takeback-brief = تراجع؟
chess-takeback-sent = طُلب التراجع
chess-takeback-declined = قوبل طلب التراجع بالرفض من { $name }.
chess-offer-draw = عرض تعادل
chess-draw-asked = عرض تعادل من { $name }
chess-draw-brief = تعادل؟
chess-draw-sent = عُرض التعادل
chess-draw-declined = قوبل عرض التعادل بالرفض من { $name }.
chess-claim-draw = المطالبة بالتعادل
chess-away = انقطع اتصال { $name }
chess-away-brief = الخصم غائب
chess-claim-game = المطالبة بالفوز
chess-claim-game-soon = انقطع اتصال { $name }. يمكنك المطالبة بالفوز بعد { $seconds } ث.
chess-call-off = إلغاء المباراة
chess-call-off-soon = انقطع اتصال { $name }. يمكنك إلغاء المباراة بعد { $seconds } ث.
chess-abort = إلغاء اللعب
chess-abort-question = إلغاء اللعب؟
chess-abort-effect = تنتهي المباراة بلا نتيجة.
chess-resign = استسلام
chess-resign-question = استسلام؟
chess-resign-effect = من يستسلم يخسر هذه المباراة.
chess-who-resigns = من يستسلم؟
chess-resigns = استسلام { $name }
chess-keep-playing = متابعة اللعب
chess-provisional = لم يستقر هذا التصنيف بعد
chess-provisional-note = علامة الاستفهام تعني أن التصنيف لم يستقر بعد.
chess-you-play-color =
    { $color ->
        [white] لك القطع البيضاء.
       *[black] لك القطع السوداء.
    }
chess-random-colors = تُحدَّد الألوان بالقرعة.
chess-own-start = تبدأ من وضعية مُعدّة.
chess-rated-terms = تُحتسب في التصنيف، ولا يمكن التراجع عن النقلات.
chess-absence-terms = مهلة الغياب { $duration }، وبعدها يحق للخصم المطالبة بالفوز.
chess-no-clock = بلا ساعة
chess-timed = بساعة
chess-days-a-move =
    { $count ->
        [one] يوم لكل نقلة
        [two] يومان لكل نقلة
        [few] { $count } أيام لكل نقلة
        [many] { $count } يومًا لكل نقلة
       *[other] { $count } يوم لكل نقلة
    }
chess-clock-seconds = { $seconds } ث + { $increment } ث
chess-clock-delay = { $minutes } د، وتأخير { $seconds } ث
chess-opponent = الخصم
chess-opponent-friend = صديق
chess-opponent-device = هذا الجهاز
chess-opponent-lobby = أي شخص
chess-opponent-computer = الحاسوب
chess-other-name = اسم اللاعب الآخر (اختياري)
chess-friend-name = اسم صديقك، أو بلا اسم لإرسال رابط
chess-own-name = هذا اسمك أنت. يُرجى كتابة اسم صديقك أو ترك الخانة فارغة.
chess-you-play = قطعك
chess-random = قرعة
chess-rated = مصنّفة
chess-start-game = بدء المباراة
chess-send-challenge = إرسال التحدي
chess-create-game = إنشاء المباراة
chess-bots-own-variant = لا تعرف الروبوتات الأنماط الخاصة بهذا الخادم.
chess-bots-own-start = لا تلعب الروبوتات هذا النمط إلا من بدايته المعتادة.
chess-clock = الساعة: دقائق + ثوانٍ لكل نقلة
chess-clock-none = بلا
chess-clock-days = أيام
chess-clock-other = أخرى
chess-days-each-move = الأيام لكل نقلة
chess-minutes = الدقائق
chess-increment = الثواني لكل نقلة
chess-engine = المحرك
chess-level = المستوى
chess-level-1 = لأول مباراة. يترك قطعه بلا حماية.
chess-level-2 = مبتدئ. تفوته التهديدات البسيطة.
chess-level-3 = هاوٍ. يقع في الحيل التكتيكية.
chess-level-4 = يأسر ما يُترك له، لكن يمكن خداعه.
chess-level-5 = لاعب ثابت، أخطاؤه الفادحة نادرة.
chess-level-6 = لاعب قوي يستغل الأخطاء.
chess-level-7 = قوي جدًا، وهفواته صغيرة.
chess-level-8 = بكامل قوته. لا يرحم.
chess-variant = النمط
