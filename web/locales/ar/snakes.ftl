snakes-title = السلّم والثعبان
snakes-blurb = من لاعبَين إلى أربعة. تكفي نقرة على النرد.
snakes-terms = عدد اللاعبين { $players }، وعدد المربعات { $size }، { $ladders } و{ $snakes }.
snakes-count-ladders =
    { $count ->
        [zero] لا سلالم
        [one] سلّم واحد
        [two] سلّمان
        [few] { $count } سلالم
        [many] { $count } سلّمًا
       *[other] { $count } سلّم
    }
snakes-count-snakes =
    { $count ->
        [zero] لا ثعابين
        [one] ثعبان واحد
        [two] ثعبانان
        [few] { $count } ثعابين
        [many] { $count } ثعبانًا
       *[other] { $count } ثعبان
    }
snakes-count-effects =
    { $count ->
        [one] مربع خاص واحد
        [two] مربعان خاصان
        [few] { $count } مربعات خاصة
        [many] { $count } مربعًا خاصًا
       *[other] { $count } مربع خاص
    }
snakes-color-red = الأحمر
snakes-color-blue = الأزرق
snakes-color-yellow = الأصفر
snakes-color-green = الأخضر
snakes-token-red = دائرة حمراء
snakes-token-blue = مربع أزرق
snakes-token-yellow = نجمة صفراء
snakes-token-green = مثلث أخضر
snakes-misses =
    { $count ->
        [one] خسارة دور
        [two] خسارة دورين
        [few] خسارة { $count } أدوار
        [many] خسارة { $count } دورًا
       *[other] خسارة { $count } دور
    }
snakes-out = خارج اللعب
snakes-at-start = البداية
snakes-roll-for = رمي النرد في دور { $name }
snakes-roll-named = دورك يا { $name }!
snakes-your-roll = دورك في الرمي!
snakes-aim = من يصل أولًا إلى { $square } يفوز.
snakes-story = { $clauses }.
snakes-rolls = قطعة { $name } نالت { $roll }
snakes-step-walk = تقدّمت إلى { $square }
snakes-step-bounce =
    { $square ->
        [0] ارتدّت إلى البداية
       *[other] ارتدّت إلى { $square }
    }
snakes-step-move =
    { $square ->
        [0] نُقلت إلى البداية
       *[other] نُقلت إلى { $square }
    }
snakes-step-ladder = صعدت السلّم إلى { $square }
snakes-step-snake = نزلت مع الثعبان إلى { $square }
snakes-step-stay = لم تستطع التحرك
snakes-step-miss = خسرت دورًا
snakes-step-again = كسبت رمية أخرى
snakes-step-stranded = لم تعد تستطيع بلوغ النهاية
snakes-board-of = لوحة عدد مربعاتها { $size }.
snakes-ladder = سلّم من { $from } إلى { $to }.
snakes-snake = ثعبان من { $from } إلى { $to }.
snakes-effect-forward = عند { $square }، تقدّم بمقدار { $count }.
snakes-effect-back = عند { $square }، رجوع بمقدار { $count }.
snakes-effect-miss =
    { $count ->
        [one] عند { $square }، خسارة دور.
        [two] عند { $square }، خسارة دورين.
        [few] عند { $square }، خسارة { $count } أدوار.
        [many] عند { $square }، خسارة { $count } دورًا.
       *[other] عند { $square }، خسارة { $count } دور.
    }
snakes-effect-again = عند { $square }، رمية أخرى.
snakes-effect-other = عند { $square }، { $name }.
snakes-leave = مغادرة
snakes-leaves = مغادرة { $name }
snakes-computer-for-me = يلعب الحاسوب بدلًا مني
snakes-call-off = إلغاء المباراة
snakes-put-aside = تأجيل المباراة
snakes-leave-title = مغادرة المباراة؟
snakes-who-leaves = من يغادر؟
snakes-leaver-loses = من يغادر يخسر هذه المباراة.
snakes-leaver-out = من يغادر يخرج من اللعب، ويكمل الباقون.
snakes-keep-playing = متابعة اللعب
snakes-away = انقطع اتصال { $name }. يمكنك المتابعة دون انتظار بعد { $seconds } ث.
snakes-keep-waiting = متابعة الانتظار
snakes-drop-title = إخراج { $name }؟
snakes-drop-text = سيكون خروج { $name } من هذه المباراة نهائيًا.
snakes-drop-yes = إخراج
snakes-replace-title = استبدال { $name }؟
snakes-replace-text = يلعب الحاسوب بقية هذه المباراة بدلًا من { $name }.
snakes-replace-yes = استبدال
snakes-has-not-rolled = تأخرت رمية { $name }
snakes-computer-plays = يلعب الحاسوب
snakes-drop-them = إخراج اللاعب
snakes-house-rules = قواعد خاصة
snakes-house-rules-changed = قواعد خاصة: { $rules }
snakes-finish = إن تجاوزت الرمية المربع الأخير
snakes-finish-exact = البقاء
snakes-finish-bounce = الارتداد
snakes-finish-overshoot = الفوز
snakes-dice = النرد
snakes-one-die = نرد واحد
snakes-two-dice = نردان
snakes-six-again = الستة تمنح رمية أخرى
snakes-six-starts = البدء يحتاج إلى ستة
snakes-rule-two-dice = نردان.
snakes-rule-special-dice = نرد خاص.
snakes-rule-exact = الإنهاء برمية مطابقة تمامًا.
snakes-rule-bounce = الرمية الزائدة ترتدّ إلى الخلف.
snakes-rule-overshoot = أي رمية كافية تنهي اللعب.
snakes-rule-again = العدد { $roll } يمنح رمية أخرى.
snakes-rule-enter = البدء يحتاج إلى { $roll }.
snakes-rule-absence = مهلة الرمي { $duration }، وبعدها يمكن للآخرين المتابعة من دونك.
snakes-player-name = اسم اللاعب { $number }
snakes-joins-by-link = ينضم برابط
snakes-computer = الحاسوب
snakes-player-place = مكان اللاعب { $number }
snakes-here = هنا
snakes-far-away = عن بُعد
snakes-remove-player = إزالة اللاعب { $number }
snakes-add-player = إضافة لاعب
snakes-lobby = السماح لأي شخص بالانضمام من قاعة الانتظار
snakes-board = اللوحة
snakes-draw-own = أو يمكنك رسم لوحتك في { $link }.
snakes-draw-own-link = محرّر اللوحات
snakes-trap =
    { $count ->
        [one] بهذه القواعد قد يعلق لاعب نهائيًا في المربع { $squares }.
        [two] بهذه القواعد قد يعلق لاعب نهائيًا في المربعين { $squares }.
        [few] بهذه القواعد قد يعلق لاعب نهائيًا في المربعات { $squares }.
        [many] بهذه القواعد قد يعلق لاعب نهائيًا في المربعات { $squares }.
       *[other] بهذه القواعد قد يعلق لاعب نهائيًا في المربعات { $squares }.
    }
snakes-trap-advice = لتجنّب ذلك، يمكنك اختيار «الارتداد» أو «الفوز» في «قواعد خاصة».
snakes-create = إنشاء المباراة
snakes-start = بدء المباراة
snakes-board-classic = تقليدية، 100
snakes-board-small = قصيرة، 30
snakes-board-own = لوحتك، { $size }
snakes-editor = محرّر اللوحات
snakes-editor-help = السحب إلى أعلى يرسم سلّمًا، وإلى أسفل يرسم ثعبانًا.
snakes-tool = الأداة
snakes-tool-jump = ثعبان أو سلّم
snakes-tool-erase = محو
snakes-tool-again = رمية أخرى
snakes-tool-miss = خسارة دور
snakes-play-on-board = اللعب على هذه اللوحة
snakes-continue = متابعة
snakes-file-too-long = الملف أطول من أن يكون لوحة.
snakes-shrink-title =
    { $size ->
        [one] تصغير اللوحة إلى مربع واحد؟
        [two] تصغير اللوحة إلى مربعين؟
        [few] تصغير اللوحة إلى { $size } مربعات؟
        [many] تصغير اللوحة إلى { $size } مربعًا؟
       *[other] تصغير اللوحة إلى { $size } مربع؟
    }
snakes-shrink-text = سيُحذف ما لا تتسع له: { $lost }.
snakes-shrink-yes = تصغير
snakes-squares = المربعات
snakes-not-saved = لم تُحفظ اللوحة. { $reason }
snakes-storage-full = مساحة التخزين ممتلئة. يُرجى الضغط على «حفظ» للاحتفاظ بهذه اللوحة.
snakes-waiting = في انتظار الخادم…
snakes-undo = تراجع
snakes-redo = إعادة
snakes-random = عشوائية
snakes-clear = مسح
snakes-open = فتح
snakes-editor-failed = تعذّر فتح المحرّر
snakes-setting-up = جارٍ تجهيز اللوحة…
snakes-odds = الاحتمالات
snakes-canvas = اللوحة. مفاتيح الأسهم تختار مربعًا، وEnter يستخدم الأداة عليه
snakes-jump-from = من { $square }. يُرجى اختيار مربع الوصول.
snakes-ladder-added = سلّم من { $from } إلى { $to }.
snakes-snake-added = ثعبان من { $from } إلى { $to }.
snakes-square = المربع { $square }
snakes-odds-half =
    { $turns ->
        [one] نصف اللاعبين يصلون خلال دور واحد
        [two] نصف اللاعبين يصلون خلال دورين
        [few] نصف اللاعبين يصلون خلال { $turns } أدوار
        [many] نصف اللاعبين يصلون خلال { $turns } دورًا
       *[other] نصف اللاعبين يصلون خلال { $turns } دور
    }
snakes-odds-mean = المتوسط
snakes-odds-chart = احتمال وصول لاعب واحد في كل دور
snakes-odds-average = متوسط الأدوار
snakes-odds-median = الوسيط
snakes-odds-fewest = أقل عدد
snakes-odds-seats = فرصة فوز كل مقعد
