manage-usual-name = بطولة { $date }
manage-make = إنشاء البطولة
manage-only-organisers = إنشاء البطولات للمنظّمين فقط.
manage-group = المجموعة
manage-no-group = بلا مجموعة
manage-system = النظام
manage-about-swiss = يلعب الجميع في كل جولة ضد خصم قريب في النقاط. ويمكن للمتأخرين الانضمام.
manage-about-round-robin = يواجه كل لاعب الجميع مرة واحدة. يناسب نحو ثمانية لاعبين أو أقل.
manage-about-double-round-robin = يواجه كل لاعب الجميع مرتين، مرة من كل جهة.
manage-about-knockout = من يخسر يخرج، حتى يبقى لاعب واحد.
manage-about-arena = من ينهي مباراة يبدأ أخرى بعد قليل، حتى ينتهي الوقت.
manage-scoring = للفوز { $win }، وللتعادل { $draw }
manage-after-draw = بعد التعادل
manage-draw-replay = تُعاد المباراة
manage-draw-higher-seed = يتأهل الأعلى في الترتيب الأولي
manage-draw-black = يتأهل الأسود
manage-allow-takeback = السماح بالتراجع عن النقلات
manage-allow-abort = السماح للاعبين بإلغاء المباراة
manage-allow-time = السماح بمنح الخصم وقتًا
manage-game = اللعبة
manage-more-options = خيارات أخرى
manage-tiebreaks = كسر التعادل
manage-usual-tiebreaks = الطرق المعتادة
manage-no-tiebreaks = بلا
manage-rounds = الجولات
manage-minutes = المدة بالدقائق
manage-played-on = تُلعب المباريات على
manage-screens = شاشات
manage-real-boards = رقع حقيقية
manage-real-boards-hint = إدخال النتائج عليك، ولا يحتاج غيرك إلى جهاز.
manage-screens-hint = يبقى بإمكانك جعل أي طاولة على رقعة حقيقية.
manage-no-show = من لا يلعب نقلته الأولى يخسر بعد
manage-no-limit = بلا حد
manage-open = السماح بالانضمام برابط
manage-auto = تبدأ الجولات بعد الأولى تلقائيًا
manage-pause = الاستراحة بين المباريات
manage-no-pause = بلا
manage-this-tournament = هذه البطولة
manage-change-settings = تغيير الإعدادات
manage-take-back = التراجع عن الجولة { $round }
manage-take-back-title = التراجع عن الجولة { $round }؟
manage-take-back-text = تُلغى مواجهاتها. ويمكنك تحديدها من جديد، لإضافة لاعب متأخر مثلًا.
manage-take-back-yes = التراجع عنها
manage-end = إنهاء البطولة
manage-end-title = إنهاء { $name } الآن؟
manage-end-text = لن تُقام جولات أخرى. وتُحتسب المباريات الجارية.
manage-end-yes = إنهاؤها
manage-delete = حذف البطولة
manage-delete-text = تُحذف مواجهاتها ونتائجها نهائيًا.
manage-delete-rated-text = تُحذف مواجهاتها ونتائجها نهائيًا، ولا تعود محتسبة في التصنيف.
manage-import-file = استيراد ملف TRF
manage-import-title = استيراد بطولة
manage-import-text = في الملف اللاعبون والنتائج. يُرجى اختيار طريقة متابعة اللعب.
manage-import-rounds = مجموع الجولات
manage-import-as-file = كما في الملف
manage-import-real = كل المباريات على رقع حقيقية
manage-import-rated = الجولات القادمة مصنّفة
manage-import = استيراد
manage-imported = تم الاستيراد
manage-imported-rounds = الجولات حتى الآن: { $count }
manage-imported-matched = لاعبون لهم حساب بالاسم نفسه: { $count }
manage-imported-unmatched = لاعبون بلا حساب، يلعبون على رقع حقيقية: { $count }
manage-imported-open = فتح البطولة
manage-withdrawn = انسحاب
manage-bye-in-round = إعفاء في الجولة { $round }
manage-withdraw-title = سحب { $name }؟
manage-withdraw-text = تبقى النقاط والمباراة الحالية. وعند العودة يكفي تحديد الاسم من جديد.
manage-withdraw-forfeit-text = تُحتسب المباريات القادمة خسارة بالغياب.
manage-withdraw-yes = سحب
manage-change-entrant = تعديل بيانات { $name }
manage-tick-online = تحديد المتصلين
manage-tick-shown = تحديد الظاهرين
manage-tick-all = تحديد الكل
manage-source = تحديد الحاضرين من
manage-someone-else = إضافة شخص آخر
manage-no-entries = لا يمكن الانضمام إلى بطولة دوري أو خروج المغلوب بعد بدئها.
manage-all-players = كل لاعبيك
manage-players-of = لاعبو { $tournament }
manage-bare-names = أسماء بلا حساب، اسم في كل سطر
manage-bare-names-hint = يلعبون على رقع حقيقية، ولا يحتاجون إلى جهاز.
manage-bare-names-unrated = مبارياتهم غير مصنّفة.
manage-add-names = إضافة الأسماء
manage-names-twice = في القائمة من قبل: { $names }. لشخص آخر بالاسم نفسه، يمكنك إضافة حرف يميّزه.
manage-names-added =
    { $count ->
        [one] أُضيف اسم واحد.
        [two] أُضيف اسمان.
        [few] أُضيف { $count } أسماء.
        [many] أُضيف { $count } اسمًا.
       *[other] أُضيف { $count } اسم.
    }
manage-account = لاعب آخر أو روبوت، بالاسم
manage-enter = تسجيل
manage-entered = تم تسجيل { $name }.
manage-joining = الانضمام برابط
manage-joining-hint = يسجّل اللاعبون أنفسهم من رابط أو من شاشتهم الرئيسية.
manage-link = رابط هذه البطولة
manage-byes = الإعفاءات
manage-byes-text = الإعفاء لجولة ستفوت اللاعب أو فاتته.
manage-bye-given = الجولة { $round }: { $bye }
manage-bye-take-back = إلغاء الإعفاء في الجولة { $round }
manage-bye-in = إعفاء في
manage-bye-worth = قيمته
manage-bye-half = نصف نقطة
manage-bye-zero = بلا نقاط
manage-bye-full = نقطة كاملة
manage-bye-give = منح الإعفاء
manage-rating = التصنيف، للترتيب الأولي
manage-real-board-hint = من الجولة التالية تكون مباريات هذا اللاعب على رقعة حقيقية.
manage-remove = إزالة من البطولة
manage-remove-title = إزالة { $name }؟
manage-remove-text = لا يمكن إزالة إلا من لم تُحدَّد له أي مواجهة.
manage-next-step = الخطوة التالية
manage-paired = حُددت مواجهات الجولة { $round }. يُرجى مراجعة الطاولات ثم بدء الجولة.
manage-too-few = يلزم تسجيل لاعبَين على الأقل.
manage-here =
    { $count ->
        [one] حضر لاعب واحد.
        [two] حضر لاعبان.
        [few] حضر { $count } لاعبين.
        [many] حضر { $count } لاعبًا.
       *[other] حضر { $count } لاعب.
    }
manage-stalled = تعذّر بدء الجولة التالية تلقائيًا. يمكنك محاولة تحديد مواجهاتها لمعرفة السبب.
manage-round-done = اكتملت نتائج الجولة { $round }.
manage-replays = المتعادلون يلعبون من جديد.
manage-unfinished =
    { $count ->
        [one] طاولة واحدة بلا نتيجة.
        [two] طاولتان بلا نتيجة.
        [few] { $count } طاولات بلا نتيجة.
        [many] { $count } طاولة بلا نتيجة.
       *[other] { $count } طاولة بلا نتيجة.
    }
manage-look-earlier = يُرجى مراجعة الجولات السابقة أيضًا.
manage-playing =
    { $count ->
        [one] تُلعب الآن مباراة واحدة.
        [two] تُلعب الآن مباراتان.
        [few] تُلعب الآن { $count } مباريات.
        [many] تُلعب الآن { $count } مباراة.
       *[other] تُلعب الآن { $count } مباراة.
    }
manage-tap-real-winner = للرقعة الحقيقية، يُرجى النقر على اسم الفائز.
manage-tap-winner = يُرجى النقر على اسم الفائز.
manage-discard = إلغاء المواجهات
manage-discard-title = إلغاء مواجهات الجولة { $round }؟
manage-discard-text = تضيع كل التبديلات. ويمكنك تحديد مواجهات الجولة من جديد.
manage-print-standings = طباعة الترتيب
manage-start-arena = بدء الحلبة
manage-start-round = بدء الجولة { $round }
manage-pair = مواجهات الجولة التالية
manage-draft-lost = أُلغيت المواجهات بعد تغيير. يُرجى تحديدها من جديد.
manage-pair-anyway = تحديد المواجهات ولو تكرر بعضها
manage-real-for-board = رقعة حقيقية للطاولة { $board }
manage-screen-for-board = شاشة للطاولة { $board }
manage-swap-sides = النقر على اسمَي الطاولة يبدّل جهتيهما.
manage-swap = النقر على اسمين يبدّل مكانيهما.
manage-make-real = النقر على «شاشة» ينقل الطاولة إلى رقعة حقيقية.
manage-some-offline = بعض اللاعبين غير متصلين، ولن يروا مبارياتهم. يمكنهم تسجيل الدخول، أو يمكنك منحهم رقعة حقيقية أو إلغاء تحديدهم في «اللاعبون».
manage-won = فوز { $name }
manage-absent = غياب { $name }
manage-both-absent = غياب الطرفين
manage-result-entered = { $result }. يمكن تصحيح ذلك في الجولة { $round }.
manage-draw-on-board = تعادل على الطاولة { $board }
manage-change-board = تعديل الطاولة { $board }
manage-dismiss = إخفاء
manage-still-playing = المباراة ما زالت جارية. أي اختيار هنا يوقفها.
manage-standings-change = سيتغير الترتيب. وتبقى مواجهات الجولات اللاحقة كما هي.
manage-move-to-real = النقل إلى رقعة حقيقية
manage-clear-result = مسح النتيجة
manage-result-stale = سُجلت لهذه الطاولة نتيجة أخرى في هذه الأثناء، فلم تُحفظ نتيجتك.
manage-result-not-saved = لم تُحفظ نتيجة الطاولة { $board } في الجولة { $round }.
