game-declined-title = رُفض التحدي
game-declined = جاء الرد بالرفض من { $name }.
game-declined-later = يمكنك المحاولة لاحقًا.
game-declined-tooFast = يمكنك تجربة وقت أطول.
game-declined-tooSlow = يمكنك تجربة وقت أقصر.
game-declined-timeControl = يمكنك تجربة وقت آخر.
game-declined-rated = لا يلعب إلا المباريات المصنّفة.
game-declined-casual = لا يلعب إلا المباريات غير المصنّفة.
game-declined-standard = يمكنك تجربة الشطرنج العادي.
game-declined-variant = يمكنك تجربة نمط آخر.
game-declined-noBot = لا يلعب مع الروبوتات.
game-declined-onlyBot = لا يلعب إلا مع الروبوتات.
game-cause-expired = لم يقبلها أحد في الوقت المحدد.
game-cause-maker_gone = غادر اللاعب الذي عرضها.
game-cause-group_closed = لم يعد لاعبوها في مجموعة واحدة.
game-cause-referee = أنهاها أحد المنظّمين.
game-called-off = أُلغيت المباراة
game-cancelled = أُلغيت قبل أن تبدأ.
chat-sign-in = الدردشة تحتاج إلى تسجيل الدخول
chat-silenced = كتمك أحد المنظّمين
chat = الدردشة
chat-watchers = دردشة المشاهدين
chat-show-muted = اللاعبون المكتومون
chat-messages = الرسائل
chat-watching = (من المشاهدين)
chat-message = رسالة
chat-placeholder = كلمة لطيفة منك
chat-send = إرسال
chat-overheard = يستطيع المنظّمون قراءة الرسائل المبلَّغ عنها ودردشة مجموعاتهم.
game-clock-days = { $days }ي { $hours }س
game-hurry = بقي أقل من عشر ثوانٍ.
game-waiting = في انتظار اللاعبين
game-started = بدأت المباراة.
game-unknown = لعبة غير معروفة
game-unknown-text = لا تستطيع هذه الصفحة عرض { $game }.
game-missing = المباراة غير موجودة
game-missing-advice = يُرجى التحقق من الرابط أو طلبه مرة أخرى.
game-unopened = تعذّر فتح المباراة
game-opening = جارٍ فتح المباراة…
game-away-tag = بلا اتصال
game-unsaved = لم تُحفظ بعد. نواصل المحاولة…
game-unanswered = لا ردّ بعد. نواصل المحاولة…
game-unsent = لم تُرسل بعد. ستُرسل عند عودة الاتصال.
game-away = انقطع اتصال { $name }.
game-aside = هذه المباراة مؤجلة، ولم يخسر أحد. تُستأنف مع النقلة التالية.
game-rated = مصنّفة
game-seats = المقاعد
game-invited = (بدعوة)
game-add-here = إضافة لاعب على هذا الجهاز
game-their-name = اسم اللاعب
game-rematch-offered = عُرضت مباراة أخرى
game-wants-to-play = دعوة للّعب من { $name }
game-starts-on-accept = تبدأ المباراة عند قبول الدعوة.
game-share = يمكنك إرسال الرابط، أو عرض الرمز لمسحه.
game-share-lobby = المباراة في قاعة الانتظار. يمكنك أيضًا إرسال الرابط، أو عرض الرمز لمسحه.
game-link = رابط هذه المباراة
game-join = الانضمام إلى المباراة
game-seats-kept = المقاعد محجوزة لآخرين. يمكنك البقاء هنا للمشاهدة.
game-substitute = يلعب الحاسوب بدلًا من { $name }
game-cancel = إلغاء المباراة
game-leave = مغادرة
game-offers-rematch = عرض مباراة أخرى من { $name }
game-challenges-you = وصلك تحدٍّ من { $name }
game-news-tournament = بدأت مباراتك في البطولة: { $players }
game-news-started = بدأت مباراتك: { $players }
game-news-turn = حان دورك: { $players }
game-news-challenge = تحدٍّ
game-news-yours = مباراتك
game-news-later = لاحقًا
game-go = إلى المباراة
referee-add-time = إضافة وقت
referee-for-whom = لمن؟
referee-everyone = الجميع
referee-minutes = الدقائق
referee-add-time-yes = إضافة الوقت
referee-adjudicate-title = حسم النتيجة؟
referee-adjudicate-text = تنتهي المباراة الآن بالنتيجة المختارة، وتُحتسب كأي مباراة أخرى.
game-drawn = تعادل
referee-end-text = تتوقف الآن بلا نتيجة، ولا يمكن استئنافها.
referee-end-title = إنهاء هذه المباراة؟
referee-end-yes = إنهاء المباراة
referee = التحكيم
referee-adjudicate = حسم النتيجة
referee-end = إنهاء المباراة
referee-gave-everyone = أضاف المنظّم وقتًا للجميع: { $time }.
referee-gave = أضاف المنظّم وقتًا إلى ساعة { $name }: { $time }.
rematch-gone =
    { $count ->
        [one] غادر لاعب ({ $names })
        [two] غادر لاعبان ({ $names })
        [few] غادر { $count } لاعبين ({ $names })
        [many] غادر { $count } لاعبًا ({ $names })
       *[other] غادر { $count } لاعب ({ $names })
    }
rematch-nobody = لا يوجد أحد لمباراة أخرى: { rematch-gone }.
rematch-can-wait = يمكن أن يبقى العرض حتى عودة من غادر.
rematch-anyway = عرضها رغم ذلك
rematch-announced = وصلك عرض لمباراة أخرى.
rematch-go = إلى المباراة الجديدة
rematch = مباراة أخرى
game-first-move-yours = عليك لعب نقلتك الأولى خلال { $time }، وإلا خسرت.
game-first-move = أمام { $name } مهلة { $time } للنقلة الأولى.
game-round-board = الجولة { $round }، الطاولة { $board }
game-stay-label = البقاء هنا
game-stay = البقاء ({ $seconds })
game-to-standings = العودة إلى الترتيب
game-open-seat = مقعد شاغر
game-versus = {"\u200F"}{ $first } ضد { $second }
game-comma = {"، "}
game-open = مباراة مفتوحة
game-end-checkmate = كش مات
game-end-stalemate = جمود
game-end-insufficient_material = القطع الباقية لا تكفي لكش مات
game-end-dead_position = كش مات مستحيل على الطرفين
game-end-fivefold_repetition = تكررت الوضعية خمس مرات
game-end-seventy_five_moves = 75 نقلة بلا أسر ولا تحريك بيدق
game-end-repetition = تكررت الوضعية ثلاث مرات
game-end-fifty_moves = 50 نقلة بلا أسر ولا تحريك بيدق
game-end-variant_end = بقاعدة هذا النمط
game-end-agreement = بالاتفاق
game-end-resignation = بالاستسلام
game-end-timeout = بانتهاء الوقت
game-end-finished = بالوصول أولًا إلى المربع الأخير
game-end-stranded = لا أحد يستطيع بلوغ المربع الأخير
game-end-adjudication = بقرار من المنظّم
game-end-aborted = انتهت قبل أن تبدأ
game-wins = الفوز من نصيب { $name }
game-ended-by-organiser = أنهاها أحد المنظّمين
game-see-standings = النتيجة المعتمدة في جدول الترتيب
game-left =
    { $how ->
        [timeout] انتهى وقت { $name }
        [absent] طال غياب { $name }
        [no_show] انتهت مهلة { $name } للنقلة الأولى
       *[resigned] باستسلام { $name }
    }
game-left-drawn = { game-left }، لكن كش مات مستحيل على الطرف الآخر
